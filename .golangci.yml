version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard: # imports point one way, as docs/architecture.md draws them
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - { pkg: tsuefa/lobby, desc: the engine knows no server }
            - { pkg: tsuefa/tui, desc: the engine knows no screen }
        lobby:
          files: ["**/lobby/**"]
          deny:
            - { pkg: tsuefa/tui, desc: the lobby knows no front end }
        below-the-root:
          files: ["**/lobby/internal/**", "!$test"]
          deny:
            - { pkg: tsuefa/lobby$, desc: only the root knows a Session }
            - { pkg: tsuefa/lobby/internal/archive, desc: only the root uses a feature }
            - { pkg: tsuefa/lobby/internal/daily, desc: only the root uses a feature }
            - { pkg: tsuefa/lobby/internal/director, desc: only the root uses a feature }
            - { pkg: tsuefa/lobby/internal/moderation, desc: only the root uses a feature }
            - { pkg: tsuefa/lobby/internal/study, desc: only the root uses a feature }
        below-the-features:
          files: ["**/lobby/internal/**", "!**/lobby/internal/{director,moderation,study}/**", "!$test"]
          deny:
            - { pkg: tsuefa/lobby/internal/match, desc: "use a match's code" }
            - { pkg: tsuefa/lobby/internal/account, desc: use a person.ID }
        plain-values:
          files: ["**/lobby/internal/{code,conduct,ladder,pairing,person,progress,rating,refuse,seating,terms,tournament,twin,words}/**"]
          deny:
            - { pkg: tsuefa/lobby/internal/store, desc: "these are rules about plain values, and the store imports them" }
        widget:
          files: ["**/tui/internal/widget/**"]
          deny:
            - { pkg: tsuefa/tui/internal/match, desc: a widget knows no screen }
            - { pkg: tsuefa/tui/internal/learn, desc: a widget knows no screen }
        beside-the-menus:
          files: ["**/tui/internal/{admin,learn,match,plain,tournament}/**"]
          deny:
            - { pkg: tsuefa/tui/internal/admin, desc: only the menus open it }
            - { pkg: tsuefa/tui/internal/tournament, desc: only the menus open it }
        sql:
          files: ["**/lobby/**", "!**/lobby/internal/store/**", "!$test"]
          deny:
            - { pkg: database/sql, desc: only the store speaks SQL }
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
