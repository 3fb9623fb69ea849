version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      ignore-rules:
        - cancelled
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
