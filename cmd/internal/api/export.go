package api

import (
	"bufio"
	"io"
	"iter"

	"tsuefa/lobby/protocol"
)

type exportedMatch struct {
	kind
	played
	Record string `json:"record,omitempty"`
}

// Export writes one JSON object a line, as fast as the client reads.
func Export(w io.Writer, all iter.Seq2[protocol.Exported, error]) error {
	out := bufio.NewWriterSize(w, 16<<10)
	for one, err := range all {
		if err != nil {
			_ = out.Flush() // so that the last line is whole
			return err
		}
		if one.JSON != "" {
			_, _ = out.WriteString(one.JSON + "\n")
		} else {
			encode(out, describeExported(one))
		}
		if _, err := out.Write(nil); err != nil { // a bufio.Writer keeps its first error
			return err
		}
	}
	return out.Flush()
}

func describeExported(one protocol.Exported) exportedMatch {
	match := exportedMatch{kind: kind{"match"}, played: describePlayed(one.Match)}
	if one.Record != nil {
		match.Record = one.Record.String()
	}
	return match
}
