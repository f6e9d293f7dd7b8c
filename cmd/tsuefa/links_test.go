package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock       = regexp.MustCompile("(?s)```.*?```")
	markdownLink    = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor     = regexp.MustCompile(`[^\pL\pN _-]`)
)

// pages returns the paths of the README and of every page of the manual.
func pages(t *testing.T) (readme string, manual []string) {
	manual, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if check(t, err); len(manual) == 0 {
		t.Fatal("no page was found")
	}
	return filepath.Join(root, "README.md"), manual
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	check(t, err)
	return codeBlock.ReplaceAllString(string(text), "")
}

// hasAnchor names headings as GitHub does.
func hasAnchor(text, anchor string) bool {
	for _, found := range markdownHeading.FindAllStringSubmatch(text, -1) {
		if anchor == strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-") {
			return true
		}
	}
	return false
}

func TestEveryDocumentedLinkLeadsSomewhere(t *testing.T) {
	readme, manual := pages(t)
	for _, page := range append(manual, readme) {
		for _, found := range markdownLink.FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, target := found[1], found[2], page
			if strings.Contains(file, "://") {
				continue
			}
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !hasAnchor(prose(t, target), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

func TestEveryPageIsDocumentedInTheReadme(t *testing.T) {
	readme, manual := pages(t)
	_, table, _ := strings.Cut(prose(t, readme), "| Reader |")
	for _, page := range manual {
		if name := filepath.Base(page); !strings.Contains(table, "(docs/"+name+")") {
			t.Error("not in the README's table:", name)
		}
	}
}
