package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/envfile"
)

const (
	variablePrefix = "TSUEFA_"
	configVariable = variablePrefix + "CONFIG"
)

type configFlag struct {
	Config string `env:"TSUEFA_CONFIG" placeholder:"FILE" help:"A file of TSUEFA_NAME=value lines. A flag wins over a variable, and that over the file."`
}

// configFile gives the parser the settings that no flag or variable has given.
type configFile struct {
	path     string
	settings map[string]envfile.Variable // by the name of the flag
	used     map[string]bool
	foreign  []envfile.Variable // not tsuefa's, such as GOMEMLIMIT for systemd
}

// read reads the file that the arguments or the variables name, if any.
func (f *configFile) read(args []string) error {
	parser := new(commands).parser()
	trace, err := kong.Trace(parser, args)
	if err != nil {
		return err
	}
	for _, flag := range trace.Flags() {
		if flag.Name == "config" {
			f.path = cmp.Or(trace.FlagValue(flag).(string), os.Getenv(configVariable))
		}
	}
	if f.path == "" {
		return nil
	}
	variables, err := envfile.Read(f.path)
	if err != nil {
		return fmt.Errorf("--config: %w", err)
	}
	f.settings, f.used = map[string]envfile.Variable{}, map[string]bool{}
	flags := parser.Model.DefaultCmd.Flags
	for _, v := range variables {
		switch i := slices.IndexFunc(flags, func(flag *kong.Flag) bool { return slices.Contains(flag.Envs, v.Name) }); {
		case !strings.HasPrefix(strings.ToUpper(v.Name), variablePrefix):
			f.foreign = append(f.foreign, v)
		case i < 0 || v.Name == configVariable:
			return fmt.Errorf("%s: %s is not a setting that a file can have", f.place(v), v.Name)
		default:
			f.settings[flags[i].Name] = v
		}
	}
	return nil
}

// resolve is asked about each flag that the arguments lack.
func (f *configFile) resolve(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	v := f.settings[flag.Name]
	if v.Value == "" || os.Getenv(v.Name) != "" {
		return nil, nil
	}
	f.used[flag.Name] = true
	return v.Value, nil
}

var flagName = regexp.MustCompile(`--([a-z-]+)`)

// locate puts the line before an error about a flag, if the value came from the file.
func (f *configFile) locate(err error) error {
	if found := flagName.FindStringSubmatch(err.Error()); found != nil && f.used[found[1]] {
		v := f.settings[found[1]]
		return fmt.Errorf("%s: %s: %w", f.place(v), v.Name, err)
	}
	return err
}

func (f *configFile) place(v envfile.Variable) string {
	return fmt.Sprintf("%s: line %d", f.path, v.Line)
}

// skipped names the lines that are not tsuefa's, which may be typos.
func (f *configFile) skipped() (notes []string) {
	for _, v := range f.foreign {
		notes = append(notes, fmt.Sprintf("%s: %s is not a setting of tsuefa", f.place(v), v.Name))
	}
	return notes
}
