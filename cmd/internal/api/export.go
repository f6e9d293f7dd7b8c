package api

import (
	"bufio"
	"io"
	"iter"

	"tsuefa/lobby/protocol"
)

// Export writes one JSON object a line, as fast as the client reads.
func Export(w io.Writer, all iter.Seq2[protocol.Exported, error]) error {
	out := bufio.NewWriterSize(w, 16<<10)
	for one, err := range all {
		if err != nil {
			_ = out.Flush() // so that the last line is whole
			return err
		}
		line, _ := one.Message() // every match can be encoded
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}
