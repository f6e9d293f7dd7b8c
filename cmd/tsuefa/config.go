package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/hostfile"
)

const (
	variablePrefix = "TSUEFA_"
	configVariable = variablePrefix + "CONFIG"
)

type configFlag struct {
	Config string `env:"TSUEFA_CONFIG" type:"path" nonempty:"" placeholder:"FILE" help:"A file of TSUEFA_NAME=value lines. A flag wins over a variable, and that over the file."`
}

// configFile gives the parser the settings that no flag or variable has given.
type configFile struct {
	path       string
	settings   map[string]hostfile.Variable // by the name of the flag
	leftToFile map[string]bool              // the flags that no argument or variable has given
	notes      []string                     // for the host, about what was not read
}

// read checks the names of the variables, and reads the file that they or the arguments name, if any.
func (f *configFile) read(args []string) error {
	f.settings, f.leftToFile = map[string]hostfile.Variable{}, map[string]bool{}
	parser := new(commands).parser()
	trace, err := kong.Trace(parser, args)
	if err != nil || trace.Error != nil {
		return cmp.Or(err, trace.Error)
	}
	config := flagNamed(trace, "config")
	if config == nil { // the command has no settings
		return nil
	}
	flags := map[string]*kong.Flag{} // by their variables
	for _, flag := range parser.Model.DefaultCmd.Flags {
		flags[flag.Envs[0]] = flag
	}
	if err := f.checkEnvironment(flags); err != nil {
		return err
	}
	if f.path = trace.FlagValue(config).(string); f.path == "" {
		f.path, err = hostfile.Path(os.Getenv(configVariable))
	}
	var variables []hostfile.Variable
	if f.path != "" {
		variables, err = hostfile.Variables(f.path)
	}
	if err != nil {
		return fmt.Errorf("--config: %w", err)
	}
	for _, v := range variables {
		if err := f.add(v, flags); err != nil {
			return fmt.Errorf("%s: %w", f.fileAndLine(v), err)
		}
	}
	return nil
}

func flagNamed(ctx *kong.Context, name string) *kong.Flag {
	for _, flag := range ctx.Flags() {
		if flag.Name == name {
			return flag
		}
	}
	return nil
}

// checkEnvironment refuses a variable that looks like a misspelled setting. It only notes other unknown names, because
// Kubernetes makes some. It unsets NAME=, which is how compose files leave a setting out.
func (f *configFile) checkEnvironment(flags map[string]*kong.Flag) error {
	known := slices.Sorted(maps.Keys(flags))
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if flag := flags[name]; flag != nil {
			if err := checkOneSetting(name, value); err != nil {
				return fmt.Errorf("the variable %w", err)
			}
			if isUnset(flag, value) {
				_ = os.Unsetenv(name)
			}
		} else if intended := intendedVariable(name, known); intended != "" {
			return fmt.Errorf("the variable %s is not a setting: did you mean %s?", name, intended)
		} else if hasOurPrefix(name) {
			f.notes = append(f.notes, fmt.Sprintf("the variable %s is not a setting of tsuefa", name))
		}
	}
	return nil
}

var assignment = regexp.MustCompile(`(` + variablePrefix + `\w+)=`)

// checkOneSetting refuses A=x B=y, which a shell would take for two settings.
func checkOneSetting(name, value string) error {
	if second := assignment.FindStringSubmatch(value); second != nil {
		return fmt.Errorf("%s has %s in its value: give each setting a line of its own", name, second[1])
	}
	return nil
}

func hasOurPrefix(name string) bool { return strings.HasPrefix(strings.ToUpper(name), variablePrefix) }

// isUnset reports whether a value counts as not set. An empty one does not if the flag has the
// tag "nonempty": an unset shell variable there would leave a server public or without its data.
func isUnset(flag *kong.Flag, value string) bool { return value == "" && !flag.Tag.Has("nonempty") }

// add takes one line of the file.
func (f *configFile) add(v hostfile.Variable, flags map[string]*kong.Flag) error {
	if v.Name == configVariable {
		return errors.New("a settings file cannot name another")
	}
	if err := checkOneSetting(v.Name, v.Value); err != nil {
		return err
	}
	if flag := flags[v.Name]; flag != nil {
		if earlier, twice := f.settings[flag.Name]; twice && earlier.Value != v.Value {
			return fmt.Errorf("%s has another value on line %d: keep one of the lines", v.Name, earlier.Line)
		}
		f.settings[flag.Name] = v
		return nil
	}
	if intended := intendedInFile(v.Name, slices.Sorted(maps.Keys(flags))); intended != "" {
		return fmt.Errorf("%s is not a setting: did you mean %s?", v.Name, intended)
	}
	if hasOurPrefix(v.Name) {
		return fmt.Errorf("%s is not a setting", v.Name)
	}
	f.notes = append(f.notes, fmt.Sprintf("%s: %s is not a setting of tsuefa", f.fileAndLine(v), v.Name)) // it may be for another program that reads the file
	return nil
}

// resolve is asked about each flag that the arguments lack.
func (f *configFile) resolve(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	if len(flag.Envs) == 0 || os.Getenv(flag.Envs[0]) != "" {
		return nil, nil
	}
	f.leftToFile[flag.Name] = true
	if v, given := f.settings[flag.Name]; given && !isUnset(flag, v.Value) {
		return v.Value, nil
	}
	// The package's unit sets no variable for this, because that would win over the file.
	if flag.Name == "data" && f.path == packageSettings && isMissing(flag.Default) {
		return packageData, nil
	}
	return nil, nil
}

var flagName = regexp.MustCompile(`--([a-z-]+)`)

// withFileLine puts the line before an error about a flag, if the value came from the file.
func (f *configFile) withFileLine(err error) error {
	if found := flagName.FindStringSubmatch(err.Error()); found != nil && f.leftToFile[found[1]] {
		if v, given := f.settings[found[1]]; given {
			return fmt.Errorf("%s: %s: %w", f.fileAndLine(v), v.Name, err)
		}
	}
	return err
}

func (f *configFile) fileAndLine(v hostfile.Variable) string {
	return fmt.Sprintf("%s: line %d", f.path, v.Line)
}
