// Package manual writes the manual page and the shells' completions from the
// definitions of the commands and flags, so that none of them can fall behind.
package manual

import (
	"embed"
	"io"
	"strings"
	"text/template"

	"github.com/alecthomas/kong"
)

//go:embed *.tmpl
var files embed.FS

// Page writes the manual page, in roff.
func Page(w io.Writer, app *kong.Application, version string) error {
	return write(w, "page", app, version)
}

// Completion writes the script for bash, zsh or fish.
func Completion(w io.Writer, app *kong.Application, shell string) error {
	return write(w, shell, app, "")
}

func write(w io.Writer, name string, app *kong.Application, version string) error {
	t, err := template.New(name+".tmpl").Funcs(template.FuncMap{
		"roff":     strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`).Replace,
		"zsh":      strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`).Replace,
		"fish":     strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace,
		"upper":    strings.ToUpper,
		"brief":    brief,
		"choices":  choices,
		"ownFlags": ownFlags,
		"version":  func() string { return version },
	}).ParseFS(files, name+".tmpl")
	if err != nil {
		return err
	}
	return t.Execute(w, app)
}

// brief is the first sentence of a help text.
func brief(help string) string {
	sentence, _, _ := strings.Cut(help, ". ")
	return strings.TrimSuffix(sentence, ".")
}

// ownFlags leaves out the flags of serve where a command takes them all.
func ownFlags(command *kong.Node) []*kong.Flag {
	if command.Name != "check" {
		return command.Flags
	}
	return command.Flags[len(command.Parent.DefaultCmd.Flags):]
}

// choices lists the words that a value may be, if they are few.
func choices(v *kong.Value) string {
	if v.Enum == "" {
		return ""
	}
	return strings.Join(v.EnumSlice(), " ")
}
