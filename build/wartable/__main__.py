from wartable.cli import main

raise SystemExit(main())
