from msw.cli import main

raise SystemExit(main())
