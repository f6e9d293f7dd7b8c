package tournament

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // the zones below, on any machine

	"tsuefa/engine"
)

var noon = time.Date(2026, 3, 25, 12, 0, 0, 0, time.UTC) // a Wednesday

func codeOf(err error) string {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return refusal.Code
	}
	return fmt.Sprint(err)
}

func TestOptions(t *testing.T) {
	for line, want := range map[string]string{
		"arena duel": "arena duel 3+2 for=30m0s rounds=0 pause=15s",
		"SWISS Pairs rounds=7 clock=1d pause=2d rated": "swiss pairs 1d for=0s rounds=7 pause=48h0m0s rated",
		"arena pairs for=5s pause=0s in=90s":           "arena pairs 3+2 for=5s rounds=0 pause=0s Wed 12:01",
		"swiss duel bots=easy at=11:30 repeat=daily":   "swiss duel 3+2 for=0s rounds=5 pause=15s Thu 11:30 daily",
		"arena duel repeat=weekly at=wed,9:00":         "arena duel 3+2 for=30m0s rounds=0 pause=15s Wed 09:00 weekly",

		"arena duel at=2026-03-25,12:01": "arena duel 3+2 for=30m0s rounds=0 pause=15s Wed 12:01",
		"arena duel at=2027-3-25,23:59":  "arena duel 3+2 for=30m0s rounds=0 pause=15s Thu 23:59",

		"arena duel at=2026-03-25,12:00": "start_passed",
		"arena duel at=0000-01-01,12:00": "start_passed",
		"arena duel at=2027-03-26,00:00": "start_too_far",
		"arena duel at=2027-02-29,19:00": "no_such_date",
		"arena duel at=2026-25-04,19:00": "no_such_date",
		"arena duel at=2026-04-25":       "out_of_range",
		"arena duel at=25.04.2026,19:00": "out_of_range",
		"knockout duel":                  "bad_format",
		"arena chess":                    "bad_mode",
		"arena ffa4":                     "tournament_mode",
		"arena duel clock=1d":            "swiss_only",
		"arena duel rounds=3":            "swiss_only",
		"swiss duel for=1h":              "arena_only",
		"arena duel for=4s":              "out_of_range",
		"arena duel for=2d":              "out_of_range",
		"arena duel for=":                "out_of_range",
		"arena duel in=-1s":              "out_of_range",
		"arena duel in=9999999999d":      "out_of_range",
		"arena duel pause=soon":          "out_of_range",
		"swiss duel rounds=0":            "out_of_range",
		"swiss duel rounds=31":           "out_of_range",
		"swiss duel at=25:00":            "out_of_range",
		"swiss duel at=someday,9:00":     "out_of_range",
		"swiss duel repeat=":             "out_of_range",
		"swiss duel repeat=daily":        "needs_start",
		"swiss duel clock=fast":          "bad_clock",
		"swiss duel prize=cake":          "bad_option",
		"swiss duel rated bots=hard":     "not_rateable",
	} {
		o, err := Parse(strings.Fields(line), noon)
		got := fmt.Sprintf("%s %s %s for=%s rounds=%d pause=%s", o.Format, o.Mode, o.Clock, o.Length, o.Rounds, o.Pause)
		if o.Rated {
			got += " rated"
		}
		if !o.Starts.IsZero() {
			got = strings.TrimSpace(got + o.Starts.Format(" Mon 15:04 ") + o.Repeat.String())
		}
		if err != nil {
			got = codeOf(err)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestRepeatsKeepTheirHourWhenTheClocksChange(t *testing.T) {
	for _, c := range []struct{ zone, from, options, want string }{
		{"Europe/Berlin", "2026-03-28 12:00", "at=19:00 repeat=daily", "03-28 19:00 +01, 03-29 19:00 +02, 03-30 19:00 +02"},
		{"Europe/Berlin", "2026-10-20 12:00", "at=fri,19:00 repeat=weekly", "10-23 19:00 +02, 10-30 19:00 +01, 11-06 19:00 +01"},
		{"Europe/Berlin", "2026-03-28 00:00", "at=2:30 repeat=daily", "03-28 02:30 +01, 03-29 03:30 +02, 03-30 02:30 +02"},
		{"America/New_York", "2026-03-07 00:00", "at=2:30 repeat=daily", "03-07 02:30 -05, 03-08 03:30 -04, 03-09 02:30 -04"},
		{"America/New_York", "2026-10-31 00:00", "at=1:30 repeat=daily", "10-31 01:30 -04, 11-01 01:30 -04, 11-02 01:30 -05"},
		{"Europe/Berlin", "2026-01-10 12:00", "at=2026-10-18,19:00 repeat=weekly", "10-18 19:00 +02, 10-25 19:00 +01, 11-01 19:00 +01"},
		{"Europe/Berlin", "2026-01-10 12:00", "at=2026-03-29,2:30 repeat=daily", "03-29 03:30 +02, 03-30 02:30 +02, 03-31 02:30 +02"},
		{"America/Havana", "2026-01-10 12:00", "at=2026-03-08,0:00 repeat=daily", "03-08 01:00 -04, 03-09 00:00 -04, 03-10 00:00 -04"},
		{"America/Nuuk", "2026-03-21 12:00", "at=23:30 repeat=weekly", "03-21 23:30 -02, 03-29 00:30 -01, 04-04 23:30 -01"},
		{"America/Havana", "2026-03-06 12:00", "in=12h repeat=daily", "03-07 00:00 -05, 03-08 01:00 -04, 03-09 00:00 -04"},
	} {
		zone, err := time.LoadLocation(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		now, _ := time.ParseInLocation("2006-01-02 15:04", c.from, zone)
		o, err := Parse(strings.Fields("arena duel "+c.options), now)
		var got []string
		for starts := o.Starts; len(got) < 3 && err == nil; starts = o.Repeat.After(starts.UTC(), starts) {
			got = append(got, starts.Format("01-02 15:04 -07"))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s %s: got %v and %v, want %s", c.zone, c.options, got, err, c.want)
		}
	}
}

func TestARepeatSkipsWhatWasMissed(t *testing.T) {
	weekly := Repeat{Days: 7, At: 12 * time.Hour}
	if got, want := weekly.After(noon, noon.AddDate(0, 0, 17)), noon.AddDate(0, 0, 21); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
