packages:
  - packages/*
  - apps/*
  - benchmarks
  - notebooks
  - e2e
updateNotifier: false
ignoredBuiltDependencies: [esbuild]
overrides:
  # With 1.4.14, Notebook Kit fails with "Undefined dialect js specified".
  "@lezer/lr": 1.4.13
