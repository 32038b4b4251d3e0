"""An embed's poster: a position as data, which poster_scripts/ paints before Python starts."""
