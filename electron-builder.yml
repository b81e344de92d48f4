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
afterPack: scripts/windows-runtime.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The window keeps no cookies, and on a Mac this fuse would ask for the Keychain at each update.
  enableCookieEncryption: false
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
  # Electron starts on 13, but onnxruntime does not.
  minimumSystemVersion: '14.0'
  extendInfo:
    # Without this, macOS blocks a chat server on the local network and never asks.
    NSLocalNetworkUsageDescription: Footnote reaches the chat server that you chose on your network.
win:
  target: [nsis]
nsis:
  oneClick: true
  perMachine: false
