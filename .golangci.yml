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
          files: ["**/lobby/internal/**", "**/lobby/protocol/**", "!$test"]
          deny:
            - { pkg: tsuefa/lobby$, desc: the root only joins the parts together }
            - { pkg: tsuefa/lobby/internal/command, desc: only the root takes commands }
            - { pkg: tsuefa/lobby/internal/upkeep, desc: only the root starts the upkeep }
        below-the-world:
          files: ["**/lobby/internal/**", "!**/lobby/internal/{command,lookup,moderation,study,upkeep}/**", "!$test"]
          deny:
            - { pkg: tsuefa/lobby/internal/world, desc: "use a person.ID, or a code" }
        plain-values:
          files: ["**/lobby/internal/{account,chat,code,conduct,ladder,offer,pairing,person,progress,rating,refuse,seating,terms,tournament,twin,words}/**", "**/lobby/protocol/**"]
          deny:
            - { pkg: tsuefa/lobby/internal/store, desc: "these are rules about plain values, and the store imports them" }
            - { pkg: tsuefa/lobby/internal/loop, desc: "time and randomness come in as values" }
        screens:
          files: ["**/tui/internal/**", "!**/tui/internal/screen/**"]
          deny:
            - { pkg: tsuefa/tui/internal/screen, desc: "the parts know no screen: use the ui.Navigator" }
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
