# Filled in and run by cmd/release.
name: tsuefa
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: net
priority: optional
maintainer: ${MAINTAINER}
description: |
  server for the board game Tsu-e-fa, played over SSH
  A server for a community: live and daily matches, tournaments, ratings and
  computer players. Players need only an SSH client.
depends:
  - passwd
  - ca-certificates
contents:
  - src: ${FOLDER}/tsuefa
    dst: /usr/bin/tsuefa
    expand: true
    file_info:
      mode: 0755
  - src: cmd/release/debian/tsuefa.service
    dst: /usr/lib/systemd/system/tsuefa.service
  - src: cmd/release/debian/default
    dst: /etc/default/tsuefa
    type: config|noreplace
    file_info: # the service must read it, whatever umask the clone was made with
      mode: 0644
  - src: cmd/release/debian/admins
    dst: /etc/tsuefa/admins
    type: config|noreplace
    file_info:
      mode: 0644
  - src: cmd/release/debian/copyright
    dst: /usr/share/doc/tsuefa/copyright
  - src: cmd/release/debian/lintian-overrides
    dst: /usr/share/lintian/overrides/tsuefa
  - src: ${FOLDER}/tsuefa.1.gz
    dst: /usr/share/man/man1/tsuefa.1.gz
    expand: true
  - src: ${FOLDER}/completions/tsuefa.bash
    dst: /usr/share/bash-completion/completions/tsuefa
    expand: true
  - src: ${FOLDER}/completions/_tsuefa
    dst: /usr/share/zsh/vendor-completions/_tsuefa
    expand: true
  - src: ${FOLDER}/completions/tsuefa.fish
    dst: /usr/share/fish/vendor_completions.d/tsuefa.fish
    expand: true
  - src: ${FOLDER}/changelog.gz
    dst: /usr/share/doc/tsuefa/changelog.gz
    expand: true
  - src: ${FOLDER}/THIRD-PARTY-NOTICES
    dst: /usr/share/doc/tsuefa/THIRD-PARTY-NOTICES
    expand: true
  - src: README.md
    dst: /usr/share/doc/tsuefa/README.md
  - src: docs
    dst: /usr/share/doc/tsuefa/docs
    type: tree
scripts:
  postinstall: cmd/release/debian/postinst
  preremove: cmd/release/debian/prerm
  postremove: cmd/release/debian/postrm
