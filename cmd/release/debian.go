package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// nfpm runs as a module of its own, so that it stays out of the product's go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

const maintainer = "The tsuefa project <tsuefa@example.invalid>"

var (
	commitsSinceTag = regexp.MustCompile(`-(\d+)-(g[0-9a-f]+)$`)
	preRelease      = regexp.MustCompile(`^(\d+(?:\.\d+)*)(?:-|\.?([a-zA-Z]))`)
)

// debianVersion makes 1.2.0-rc1 sort before 1.2.0, and a later commit after its tag.
func debianVersion(version string) string {
	version = commitsSinceTag.ReplaceAllString(version, "+$1.$2")
	return strings.ReplaceAll(preRelease.ReplaceAllString(version, "$1~$2"), "-", ".")
}

func debianFile(version, arch string) string {
	return filepath.Join(dist, fmt.Sprintf("tsuefa_%s_%s.deb", version, arch))
}

// packDebian makes the package from the folder of an archive.
func packDebian(folder, version, arch string) (file string, err error) {
	version = debianVersion(version)
	page, err := os.ReadFile(filepath.Join(folder, manualFile))
	if err != nil {
		return "", err
	}
	changelog := fmt.Sprintf("tsuefa (%s) unstable; urgency=medium\n\n  * Release %[1]s.\n\n -- %s  %s\n", version, maintainer, time.Now().Format(time.RFC1123Z))
	err = errors.Join(writeZipped(filepath.Join(folder, manualFile+".gz"), page), writeZipped(filepath.Join(folder, "changelog.gz"), []byte(changelog)))
	if err != nil {
		return "", err
	}
	file = debianFile(version, arch)
	_, err = goCommand([]string{"VERSION=" + version, "ARCH=" + arch, "FOLDER=" + folder, "MAINTAINER=" + maintainer},
		"run", nfpm, "package", "--config", "cmd/release/debian/nfpm.yaml", "--target", file)
	return file, err
}

func writeZipped(path string, content []byte) error {
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // the level is valid
	_, err := w.Write(content)
	return errors.Join(err, w.Close(), os.WriteFile(path, zipped.Bytes(), 0o644))
}
