appId: app.footnote.desktop
productName: Footnote
icon: assets/icon.png
directories:
  output: dist
  buildResources: assets

# Both native packages use Node-API, so their own binaries serve Electron.
npmRebuild: false
# Each system builds its own installer, so the build machine's platform is the target's.
files:
  - out/**
  - '!out/cli*.cjs'
  - assets/icon.png
  - assets/sample-notes/**
  - '!node_modules/node-addon-api/**'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!node_modules/**/*.map'
  - from: node_modules/onnxruntime-node
    to: node_modules/onnxruntime-node
    filter:
      - package.json
      - dist/*.js
      - bin/napi-v6/${platform}/${arch}/**
      # A second copy of the library, which nothing links to.
      - '!**/libonnxruntime.*.*.*.dylib'
# Worker threads and native code need real files.
asarUnpack:
  - out/*-worker*.cjs
  - out/{ocr,pdf}/**
  - assets/sample-notes/**
  - '**/node_modules/{better-sqlite3,onnxruntime-common,onnxruntime-node}/**'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  category: Office
  synopsis: Ask your notes
  maintainer: The Footnote authors
mac:
  # onnxruntime has no binary for Intel Macs.
  target: [{ target: dmg, arch: [arm64] }]
  category: public.app-category.productivity
win:
  target: [nsis]
nsis:
  oneClick: true
  perMachine: false
