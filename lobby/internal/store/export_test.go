package store

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

// othersData are the columns that name an account in what is somebody else's to export.
var othersData = []string{"ignores.other", "follows.other", "offers.recipient", "inbox.sender"}

func TestEveryColumnThatNamesAnAccountIsExported(t *testing.T) {
	s := mustOpen(t, t.TempDir()).Writer
	columns, err := tryList(s, oneColumn[string], `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND (c.name LIKE '%account' OR c.name IN ('player', 'sender', 'recipient')
			OR c.name IN (SELECT "from" FROM pragma_foreign_key_list(t.name) WHERE "table" = 'accounts'))`)
	if err != nil || len(columns) < len(othersData) {
		t.Fatal(columns, err)
	}
	covered := map[string]bool{}
	for _, column := range othersData {
		covered[column] = true
	}
	for _, part := range sections {
		for column := range strings.FieldsSeq(part.accountColumns) {
			if table, _, _ := strings.Cut(column, "."); strings.Contains(part.from, table) {
				covered[column] = true
			}
		}
	}
	for _, column := range columns {
		if !covered[column] {
			t.Errorf("%s needs a section in export.go", column)
		}
	}
}

func TestALongSectionIsExportedInPagesThatMissNothing(t *testing.T) {
	const rows = 2*exportPage + 1
	s := mustOpen(t, t.TempDir()).Writer
	id := s.CreateAccount("key", "otter", "", time.Now())
	s.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i+1 FROM n WHERE i < ?) INSERT INTO trends (account, mode, points) SELECT ?, 'duel', i FROM n`, rows, id)
	e, seen := Export{Account: id}, 0
	for lines := []string{"{}"}; len(lines) > 0; lines = e.Next(s) {
		for _, line := range lines {
			var row struct {
				Type   string
				Rating int
			}
			if err := json.Unmarshal([]byte(line), &row); err != nil || len(lines) > exportPage || row.Type == "trend" && row.Rating != seen+1 {
				t.Fatal(len(lines), seen, line, err)
			}
			seen = max(seen, row.Rating)
		}
	}
	if s.err != nil || seen != rows {
		t.Fatal(seen, s.err)
	}
}
