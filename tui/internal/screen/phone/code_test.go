package phone_test

import (
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"tsuefa/tui/internal/tuitest"
)

const (
	longHost    = "notifications.riverside-club.of.example.org" // makes a link of 78 characters, whose code takes all the rows
	tooLongHost = "phone-messages." + longHost
)

// scan decodes a picture of the whole screen. This decoder reads no inverted code.
func scan(v *tuitest.Visitor) (string, error) {
	bitmap, err := gozxing.NewBinaryBitmapFromImage(v.Picture())
	if err != nil {
		return "", err
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		return "", err
	}
	return result.GetText(), nil
}

func wantScan(t *testing.T, v *tuitest.Visitor, link string) {
	t.Helper()
	if got, err := scan(v); got != link || !strings.Contains(strings.ReplaceAll(v.Text(), "\n", ""), link) {
		t.Fatalf("scanned %q (%v), want %q:\n%s", got, err, link, v.Text())
	}
}

func TestTheCodeScans(t *testing.T) {
	for _, colours := range []string{"true", "256", "16", "none"} {
		for _, background := range []string{"dark", "light"} {
			for _, host := range []string{"ntfy.sh", longHost} {
				tuitest.Bubble(t, colours+" "+background+" "+host, func(t *testing.T) {
					v, link := newServer(t, host).showLink(tuitest.Client{First: []string{"set colours " + colours, "set background " + background}})
					v.Light = background == "light"
					wantScan(t, v, link)
				})
			}
		}
	}
}

func TestTheCodeScansInAFontWithGapsBetweenRows(t *testing.T) {
	for _, colours := range []string{"256", "none"} {
		tuitest.Bubble(t, colours, func(t *testing.T) {
			v, link := newServer(t, usualHost).showLink(tuitest.Client{First: []string{"set colours " + colours}})
			v.RowGap = 2
			wantScan(t, v, link)
		})
	}
}

func TestAWrongGuessOfTheBackgroundCanBePutRight(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		v, link := s.showLink(tuitest.Client{Env: []string{"NO_COLOR=1"}})
		v.Light = true
		v.Press(tuitest.Down, tuitest.Down, tuitest.Enter)
		wantScan(t, v, link)
	})
}

func TestNoticesAndChallengesCoverNeitherCodeNorLink(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		s := newServer(t, longHost)
		v, link := s.showLink(tuitest.Client{})
		tuitest.Do(t, s.LogIn("heron"), "challenge otter duel")
		v.Wait("heron")
		wantScan(t, v, link)
	})
}

func TestWithoutACodeTheLinkIsWholeAndTheReasonIsGiven(t *testing.T) {
	for name, test := range map[string]struct {
		host, why string
		client    tuitest.Client
	}{
		"ascii":      {usualHost, "block characters", tuitest.Client{Env: []string{"LANG=C"}}},
		"console":    {usualHost, "block characters", tuitest.Client{Term: "linux"}},
		"long link":  {tooLongHost, "84×27", tuitest.Client{}},
		"low window": {usualHost, "80×22", tuitest.Client{Width: 80, Height: 21}},
		"smallest":   {longHost, "80×24", tuitest.Client{Width: 40, Height: 20}},
	} {
		tuitest.Bubble(t, name, func(t *testing.T) {
			v, link := newServer(t, test.host).showLink(test.client)
			text := strings.Join(strings.Fields(v.Text()), "")
			if !strings.Contains(text, link) || !strings.Contains(text, strings.ReplaceAll(test.why, " ", "")) || strings.Contains(text, "▄") {
				t.Errorf("want %s, %q and no code:\n%s", link, test.why, v.Text())
			}
		})
	}
}

func TestTheCodeComesInAWindowOfTheSizeThatIsNamed(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		v, link := newServer(t, tooLongHost).showLink(tuitest.Client{})
		v.Wait("84×27")
		v.Resize(84, 27)
		wantScan(t, v, link)
	})
}

func TestTheWordsFitTheSmallestWindow(t *testing.T) {
	for name, term := range map[string]string{"small": "", "console": "linux"} {
		tuitest.Bubble(t, name, func(t *testing.T) {
			v, _ := newServer(t, longHost).showLink(tuitest.Client{Width: 40, Height: 20, Term: term})
			v.Golden(name + "_en")
			v.Do("set language ru")
			v.Golden(name + "_ru")
		})
	}
}
