# Filled in and run by cmd/release.
name: tsuefa
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
priority: optional
maintainer: The tsuefa project <tsuefa@example.invalid>
description: |
  the board game Tsu-e-fa, served over SSH
  A server for a community: a lobby, ratings and computer players.
  Players need only an SSH client.
depends:
  - passwd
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
  - src: README.md
    dst: /usr/share/doc/tsuefa/README.md
  - src: docs
    dst: /usr/share/doc/tsuefa/docs
    type: tree
scripts:
  postinstall: cmd/release/debian/postinst
  preremove: cmd/release/debian/prerm
  postremove: cmd/release/debian/postrm
