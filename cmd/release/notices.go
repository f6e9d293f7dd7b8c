package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES"

var legalFile = regexp.MustCompile(`(?i)^(un)?(licen[cs]e|copying|copyright|notice|patents)|-licen[cs]e`)

// notices gathers the licences of all that is linked into the program: those at
// the top of each module, and those beside the packages that are used.
func notices(env []string) ([]byte, error) {
	listing, err := goCommand(env, "list", "-deps", "-f",
		"{{if .Standard}}Go\t{{.Root}}\t{{.Dir}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	modules := map[string]map[string]string{} // the paths of each one's files, by their names within it
	for line := range strings.Lines(string(listing)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 3 {
			if modules[fields[0]] == nil {
				modules[fields[0]] = map[string]string{}
			}
			findLegalFiles(modules[fields[0]], fields[1], fields[2])
		}
	}
	text := bytes.NewBufferString("tsuefa is linked with the following work of others, under these terms.\n")
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		if len(modules[module]) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, name := range slices.Sorted(maps.Keys(modules[module])) {
			terms, err := os.ReadFile(modules[module][name])
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s\n%s: %s\n\n%s\n", strings.Repeat("=", 79), module, name, bytes.Trim(terms, "\r\n"))
		}
	}
	return text.Bytes(), nil
}

// findLegalFiles looks in a package's folder, and in those above it within its module.
func findLegalFiles(found map[string]string, module, dir string) {
	for ; strings.HasPrefix(dir, module); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if path := filepath.Join(dir, entry.Name()); legalFile.MatchString(entry.Name()) && !entry.IsDir() && filepath.Ext(path) != ".go" {
				found[filepath.ToSlash(path[len(module)+1:])] = path
			}
		}
	}
}
