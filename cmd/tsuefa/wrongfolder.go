package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
)

// packageSettings is the Debian package's settings file, which only its service reads by itself.
var packageSettings = "/etc/default/tsuefa"

// packageData is the data folder if packageSettings names none.
const packageData = "/var/lib/tsuefa"

// checkDataFolder refuses a data folder that does not exist, where the host most likely
// means another. The command would otherwise make an empty one, or report on nothing.
func (f *configFile) checkDataFolder(ctx *kong.Context) error {
	flag := flagNamed(ctx, "data")
	if flag == nil || !f.leftToFile["data"] {
		return nil
	}
	dir := flag.Target.String()
	hint := f.packageHint()
	beside := filepath.Join(filepath.Dir(f.path), dir)
	switch {
	case !isMissing(dir) || filepath.IsAbs(dir):
	case f.path != "" && !isMissing(beside):
		return fmt.Errorf("--data: a relative path starts at the working folder, so this is %s, which does not exist. "+
			"If you mean %s, write that in %s", kong.ExpandPath(dir), kong.ExpandPath(beside), f.path)
	case hint != "" && ctx.Selected() != ctx.Model.DefaultCmd:
		return fmt.Errorf("there is no data folder %s, and %s. For a server of your own, give --data", kong.ExpandPath(dir), hint)
	}
	return nil
}

// packageHint is "" unless the package is installed and no settings file was read.
func (f *configFile) packageHint() string {
	if f.path != "" || isMissing(packageSettings) {
		return ""
	}
	return "no settings file was read; the package's is read only with --config " + packageSettings
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}
