"""Each game's own part of the set-up screen. A game that has none needs nothing here."""

from app.options.age_of_war import AgeOfWarOptions
from app.options.fields import Options
from app.options.to_war import ToWarOptions

OPTIONS: dict[str, type[Options]] = {"age-of-war": AgeOfWarOptions, "to-war": ToWarOptions}
