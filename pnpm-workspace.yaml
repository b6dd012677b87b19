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
peerDependencyRules:
  allowedVersions:
    # Its later releases, which name TypeScript 7, have dropped Node 20. We use only its native compiler's output.
    rolldown-plugin-dts>typescript: "7"
