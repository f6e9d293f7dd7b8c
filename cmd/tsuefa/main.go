// Command tsuefa serves the board game Tsu-e-fa over SSH.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"tsuefa/tui"
)

// version is set when a release is built.
var version string

type commands struct {
	Serve   serve      `cmd:"" default:"withargs" help:"Run the server. This is the default command."`
	Replay  replay     `cmd:"" help:"Check a match record against the rules, and print the match."`
	Backup  backup     `cmd:"" help:"Copy the database and the host keys into one file, also while the server runs."`
	Restore restore    `cmd:"" help:"Fill a data folder that has no database from a backup."`
	Health  health     `cmd:"" help:"Exit with 0 if the server on this machine answers, and can write."`
	Check   checkup    `cmd:"" help:"Try the settings and the data folder, and start nothing. It takes the flags of serve."`
	Init    initialise `cmd:"" help:"Make what the data folder lacks: an empty database, or new host keys."`

	Manual     manualPage `cmd:"" help:"Print the manual page, for man."`
	Completion completion `cmd:"" help:"Print the script that lets a shell complete commands and flags."`

	Version kong.VersionFlag `help:"Print the version."`

	config configFile
}

func (c *commands) parser() *kong.Kong {
	return kong.Must(c,
		kong.Name("tsuefa"),
		kong.Description("The board game Tsu-e-fa, served over SSH."),
		kong.Vars{"version": "tsuefa " + versionName(), "languages": strings.Join(tui.Languages(), ",")},
		kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 110}),
		kong.Help(help),
		kong.NamedMapper("path", kong.MapperFunc(decodePath)),
		kong.Resolvers(kong.ResolverFunc(c.config.resolve)),
	)
}

// parse reads the arguments, the variables and the settings file.
func (c *commands) parse(args []string) (*kong.Context, error) {
	if err := c.config.read(args); err != nil {
		return nil, hideURLs(err, args)
	}
	ctx, err := c.parser().Parse(args)
	if err == nil {
		err = c.config.checkDataFolder(ctx)
	}
	if err != nil {
		return nil, hideURLs(c.config.withFileLine(err), args)
	}
	return ctx, nil
}

// wrongSetting is an error that a restart will not fix. The program then exits with the status 2.
type wrongSetting struct{ error }

func main() {
	var c commands
	command, err := c.parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "tsuefa: %v\nSee tsuefa --help.\n", err)
		os.Exit(2)
	}
	if hint := c.config.packageHint(); hint != "" && c.config.leftToFile["data"] {
		fmt.Fprintln(os.Stderr, "tsuefa:", hint)
	}
	if err := command.Run(&c.config); err != nil {
		fmt.Fprintf(os.Stderr, "tsuefa: %v\n", err)
		if errors.As(err, new(wrongSetting)) {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

// help follows the list of commands with the flags of the default one.
func help(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil || ctx.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(ctx.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	fmt.Fprintln(ctx.Stdout)
	return kong.DefaultHelpPrinter(options, serve)
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
