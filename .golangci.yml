version: "2"

run:
  build-tags: [corpus, window, installers]
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
    - depguard
  settings:
    depguard:
      rules:
        fyne-only-in-the-window:
          files: ["!**/ui/**", "!**/cmd/clearsay-desktop/**"]
          deny: [{ pkg: fyne.io/fyne, desc: the command line must run without OpenGL }]
        one-importer-of-onnx-runtime:
          files: ["!**/engine/onnx/**"]
          deny: [{ pkg: github.com/yalue/onnxruntime_go, desc: use clearsay/engine/onnx }]
        devices-only-in-audio:
          files: ["!**/audio/*/**"]
          deny: [{ pkg: github.com/gen2brain/malgo, desc: use clearsay/audio/device }]
        no-network-once-installed:
          files: ["!**/tools/setup/**", "!$test"]
          deny: [{ pkg: net/http, desc: the installed app never uses the network }]
        # A folder imports only those after it: cmd, ui, app, practice, batch, assets, engine, models, audio, output. Nothing imports tools.
        cmd-imports-one-way:
          files: ["${base-path}/cmd/**", "!$test", "!**/*test/*.go"]
          deny: [&tools { pkg: clearsay/tools, desc: folders import one way }]
        ui-imports-one-way:
          files: ["${base-path}/ui/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, &cmd { pkg: clearsay/cmd, desc: folders import one way }]
        app-imports-one-way:
          files: ["${base-path}/app/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, &ui { pkg: clearsay/ui, desc: folders import one way }]
        practice-imports-one-way:
          files: ["${base-path}/practice/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, &app { pkg: clearsay/app, desc: folders import one way }]
        batch-imports-one-way:
          files: ["${base-path}/batch/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, &practice { pkg: clearsay/practice, desc: folders import one way }]
        assets-imports-one-way:
          files: ["${base-path}/assets/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, *practice, &batch { pkg: clearsay/batch, desc: folders import one way }]
        engine-imports-one-way:
          files: ["${base-path}/engine/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, *practice, *batch, &assets { pkg: clearsay/assets, desc: folders import one way }]
        models-imports-one-way:
          files: ["${base-path}/models/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, *practice, *batch, *assets, &engine { pkg: clearsay/engine, desc: folders import one way }]
        audio-imports-one-way:
          files: ["${base-path}/audio/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, *practice, *batch, *assets, *engine, &models { pkg: clearsay/models, desc: folders import one way }]
        output-imports-one-way:
          files: ["${base-path}/output/**", "!$test", "!**/*test/*.go"]
          deny: [*tools, *cmd, *ui, *app, *practice, *batch, *assets, *engine, *models, &audio { pkg: clearsay/audio, desc: folders import one way }]
        only-acoustic-knows-whisper:
          files: ["!**/engine/acoustic/**", "!**/tools/**", "!$test"]
          deny: [{ pkg: clearsay/engine/whisper, desc: use clearsay/engine/acoustic }]
        only-app-opens-the-engine:
          files: ["!**/app/**", "!**/tools/**", "!$test", "!**/*test/*.go"]
          deny: [{ pkg: clearsay/engine$, desc: "ask clearsay/app, or take an interface" }]
        screens-go-through-app:
          files: ["**/ui/**", "!**/ui/desktop/**", "!$test", "!**/*test/*.go"]
          list-mode: lax
          allow: [clearsay/engine/result, clearsay/engine/phone, clearsay/engine/band, clearsay/engine/prompt]
          deny:
            - { pkg: clearsay/engine, desc: ask the app.Session }
            - { pkg: clearsay/practice/store, desc: ask the app.Session }
            - { pkg: clearsay/audio/file, desc: ask the app.Session }
            - { pkg: clearsay/models, desc: ask the app.Session }
        kit-imports-nothing-of-ours:
          files: ["**/ui/kit/**", "!$test"]
          deny: [{ pkg: clearsay, desc: a widget that knows Clearsay belongs in ui/view }]
        screen-stands-on-kit:
          files: ["**/ui/screen/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit]
          deny: &upwards [{ pkg: clearsay/ui, desc: "imports run desktop, ui, learner or teacher, view, screen, kit" }]
        views-stand-on-screen:
          files: ["**/ui/view/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit, clearsay/ui/screen]
          deny: *upwards
        screens-stand-on-views:
          files: ["**/ui/learner/**", "**/ui/teacher/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit, clearsay/ui/screen, clearsay/ui/view]
          deny: *upwards
        the-shell-needs-no-opengl:
          files: ["**/ui/*.go", "!$test"]
          deny: [{ pkg: clearsay/ui/desktop, desc: the screens are tested without a real window }]
        only-the-desktop-opens-devices:
          files: ["!**/ui/desktop/**", "!$test", "!**/*test/*.go"]
          deny: [{ pkg: clearsay/audio/device, desc: ui/desktop hands them in as app.Devices }]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - { name: error-strings, disabled: true }
    staticcheck:
      # ST1005: errors that reach a learner are whole sentences.
      checks: [all, -ST1000, -ST1003, -ST1005]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
