// Command release builds the archives and the Debian packages into dist/. Run
// it from the repository's root:
//
//	go run ./cmd/release [-version 1.2.0] [os/arch ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	dist       = "dist"
	program    = "./cmd/tsuefa"
	manualFile = "tsuefa.1"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	log.SetFlags(0)
	version := flag.String("version", versionFromGit(), "the release's version")
	onlyNotices := flag.Bool("notices", false, "only print the dependencies' licences")
	flag.Parse()
	if *onlyNotices {
		text, err := notices(nil)
		if err != nil {
			log.Fatal("release: ", err)
		}
		fmt.Print(string(text))
		return
	}
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(strings.TrimPrefix(*version, "v"), targets); err != nil {
		log.Fatal("release: ", err)
	}
}

// versionFromGit names the commit by its latest tag, or else by its date.
func versionFromGit() string {
	name, err := exec.Command("git", "describe", "--tags", "--match", "v[0-9]*").Output()
	if err != nil {
		name, err = exec.Command("git", "log", "-1", "--date=format:%Y%m%d%H%M", "--format=0.0.0+%cd.%h").Output()
	}
	if err != nil {
		return "0.0.0"
	}
	return strings.TrimSpace(string(name))
}

func release(version string, targets []string) error {
	for _, target := range targets {
		files, err := build(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		// After each target, so that the sums are right even if the next one fails.
		if err := writeSums(); err != nil {
			return err
		}
		fmt.Println(strings.Join(files, "\n"))
	}
	return nil
}

// writeSums lists every archive and package in dist, also those of earlier runs.
func writeSums() error {
	files, err := filepath.Glob(filepath.Join(dist, "tsuefa_*"))
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, file := range files {
		if !slices.Contains([]string{".gz", ".zip", ".deb"}, filepath.Ext(file)) {
			continue // such as the folder of an archive that was unpacked there
		}
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), filepath.Base(file))
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// build makes one target's archive, and for Linux its package.
func build(version, target string) (files []string, err error) {
	system, arch, ok := strings.Cut(target, "/")
	if !ok {
		return nil, errors.New("a target is written as linux/arm64")
	}
	stage, err := os.MkdirTemp("", "tsuefa-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	name := fmt.Sprintf("tsuefa_%s_%s_%s", version, system, arch)
	folder := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	if err := errors.Join(os.MkdirAll(dist, 0o755), copyDocs(folder)); err != nil {
		return nil, err
	}
	if _, err := goCommand(env, slices.Concat([]string{"build"}, buildFlags(version), []string{"-o", folder, program})...); err != nil {
		return nil, err
	}
	if err := generate(folder, version, env); err != nil {
		return nil, err
	}
	archive, pack := filepath.Join(dist, name+".tar.gz"), packTar
	if system == "windows" {
		archive, pack = filepath.Join(dist, name+".zip"), packZip
	}
	file, err := os.Create(archive)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(pack(file, stage), file.Close()); err != nil || system != "linux" {
		return []string{archive}, err
	}
	deb, err := packDebian(folder, version, arch)
	return []string{archive, deb}, err
}

// generate writes the notices for a target, and what the program prints about itself.
func generate(folder, version string, target []string) error {
	text, err := notices(target)
	if err != nil {
		return err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(folder, noticesFile), text, 0o644), os.Mkdir(filepath.Join(folder, "completions"), 0o755)); err != nil {
		return err
	}
	for file, command := range map[string]string{
		manualFile: "manual", "completions/tsuefa.bash": "completion bash", "completions/_tsuefa": "completion zsh", "completions/tsuefa.fish": "completion fish",
	} {
		text, err := goCommand([]string{"CGO_ENABLED=0"}, slices.Concat([]string{"run"}, buildFlags(version), []string{program}, strings.Fields(command))...)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, file), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func buildFlags(version string) []string {
	return []string{"-trimpath", "-ldflags", "-s -w -X main.version=" + version}
}

func copyDocs(folder string) error {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644)
}

func goCommand(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	return command.Output()
}

func packTar(w io.Writer, folder string) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), zipped.Close())
}

func packZip(w io.Writer, folder string) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close())
}
