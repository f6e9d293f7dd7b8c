package main

import (
	"os"

	"github.com/alecthomas/kong"

	"tsuefa/cmd/internal/manual"
)

type manualPage struct{}

func (manualPage) Run(ctx *kong.Context) error {
	return manual.Page(os.Stdout, ctx.Model, versionName())
}

type completion struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (c *completion) Run(ctx *kong.Context) error {
	return manual.Completion(os.Stdout, ctx.Model, c.Shell)
}
