package main

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
)

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "--floor") { // a run starts its own program as the echo server
		main()
	}
	os.Exit(m.Run())
}

// The tool reads the screens and the database, so this keeps it in step with
// both. It judges no figure.
func TestATinyRunMeasuresEverything(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the load tool reads /proc")
	}
	var b bench
	if _, err := kong.Must(&b).Parse(strings.Fields("--sessions 16 --spectators 3 --crowd 8 --overload 8 --opponents 2 --samples 4")); err != nil {
		t.Fatal(err)
	}
	b.Hold, b.Rest, b.settle = time.Second, 10*time.Millisecond, 10*time.Millisecond
	var report strings.Builder
	if err := b.run(t.Context(), &report); err != nil {
		t.Fatal(err)
	}
	if got := report.String(); strings.Count(got, "\n") != 25 || !strings.Contains(got, "; 0 matches dropped") {
		t.Errorf("the report is incomplete:\n%s", got)
	}
}
