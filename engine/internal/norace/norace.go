// Package norace spares tests that start no goroutines the race detector's tenfold slowdown.
package norace

import (
	"flag"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"testing"
)

// Main is a TestMain. Under the race detector, it has the go command run the
// package's tests without it.
func Main(m *testing.M) {
	if info, _ := debug.ReadBuildInfo(); !slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		os.Exit(m.Run())
	}
	flag.Parse()
	test := exec.Command("go", "test", "-race=false", "-count=1", "-vet=off", "-run", flag.Lookup("test.run").Value.String(), ".")
	test.Stdout, test.Stderr = os.Stdout, os.Stderr
	if err := test.Run(); err != nil {
		os.Stderr.WriteString("without the race detector: " + err.Error() + "\n")
		os.Exit(1)
	}
}
