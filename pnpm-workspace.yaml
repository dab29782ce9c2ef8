packages:
  - apps/*
  - packages/*
  - scripts

# A fresh clone installs itself on its first `pnpm run`.
verifyDepsBeforeRun: install
minimumReleaseAge: 1440
pmOnFail: ignore

# Each of these ships prebuilt binaries, or is not needed.
allowBuilds:
  "@serialport/bindings-cpp": false
  electron-winstaller: false
  esbuild: false
