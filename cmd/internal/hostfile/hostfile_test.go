package hostfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	read := func(content string) ([]string, error) {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return Lines(path, 1)
	}
	for _, content := range []string{"a\nя", "\ufeffa\r\nя", "a\rя", "a\r\r\nя", "\xff\xfea\x00\r\x00\n\x00\x4f\x04", "\xfe\xff\x00a\x00\n\x04\x4f"} {
		if lines, err := read(content); err != nil || !slices.Equal(lines, []string{"a", "я"}) {
			t.Errorf("%q is read as %q, %v", content, lines, err)
		}
	}
	if _, err := read(strings.Repeat("x", 1<<20+1)); err == nil || !strings.Contains(err.Error(), "longer than 1 MB") {
		t.Error(err)
	}
}
