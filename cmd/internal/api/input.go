package api

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"tsuefa/engine"
)

const (
	// keptLineBytes is more than the lobby accepts, so that it refuses a line that was cut here.
	keptLineBytes = 2 * 4096
	// A line longer than maxLineBytes ends the session.
	maxLineBytes = 4 << 20
)

var errLineTooLong = &engine.Refusal{Code: "input_flood", Message: "a line ran past 4 MB without an end"}

// input is a command, or why there are no more.
type input struct {
	line string
	err  error
}

func readCommands(ctx context.Context, stream io.Reader, commands chan<- input) {
	reader := bufio.NewReaderSize(stream, 512)
	for {
		line, err := nextCommand(reader)
		select {
		case commands <- input{line, err}:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// nextCommand skips blank lines. The last line needs no newline.
func nextCommand(reader *bufio.Reader) (string, error) {
	for {
		line, cut, err := readLine(reader)
		line = bytes.TrimPrefix(line, []byte("\ufeff")) // PowerShell begins a pipe with one
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return "", err
		case cut || len(bytes.TrimSpace(line)) > 0:
			return string(bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))), nil
		case err != nil:
			return "", err
		}
	}
}

// readLine reads a whole line, and keeps its start.
func readLine(reader *bufio.Reader) (line []byte, cut bool, err error) {
	for total := 0; total <= maxLineBytes; {
		piece, err := reader.ReadSlice('\n')
		total += len(piece)
		line = append(line, piece[:min(len(piece), keptLineBytes-len(line))]...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, total > len(line), err
		}
	}
	return nil, true, errLineTooLong
}
