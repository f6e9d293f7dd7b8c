package lobby

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math/big"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/internal/store"

	"golang.org/x/time/rate"
)

// A code has no vowels, so it spells no word, and no two signs that look alike.
// There are 24^6 codes, about 190 million.
const (
	codeSigns  = "CDFGHJKLMNPQRSTVWXZ34679"
	codeLength = 6
)

// freshCode returns a code that no table, pair or stored match has. It lets go
// of the lock.
func (l *Lobby) freshCode() (string, error) {
	for {
		code := make([]byte, codeLength)
		for i := range code {
			n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeSigns)))) // the reader cannot fail
			code[i] = codeSigns[n.Int64()]
		}
		var used bool
		if err := l.onDisk(func() (err error) { used, err = l.store.CodeUsed(string(code)); return err }); err != nil {
			return "", err
		}
		if !used && l.codes[string(code)] == nil && l.pairCodes[string(code)] == nil {
			return string(code), nil
		}
	}
}

// canonical lets people type a code or a secret in any letter case.
func canonical(code string) string { return strings.ToUpper(code) }

// newSecret returns 130 random bits, for whatever grants a seat or an account.
func newSecret() string { return rand.Text() }

// hashSecret is what is kept of a secret, so that a copy of the database grants nothing.
func hashSecret(secret string) string {
	sum := sha256.Sum256([]byte(canonical(secret)))
	return hex.EncodeToString(sum[:])
}

// guessKind keeps two allowances apart, so that a class that mistypes a table's
// code does not keep a classmate from coming back to their seat.
type guessKind uint8

const (
	codeGuess guessKind = iota
	secretGuess
)

type guesser struct {
	network netip.Prefix
	kind    guessKind
}

type guessBook map[guesser]*rate.Limiter

// mayGuess refuses right codes too once the wrong ones are used up: otherwise
// the refusal would tell them apart.
func (s *Session) mayGuess(kind guessKind) error {
	if wrong := s.lobby.guesses[guesser{Network(s.visitor.Address), kind}]; wrong != nil && wrong.Tokens() < 1 {
		return errTooManyGuesses.About(strconv.Itoa(s.lobby.config.WrongCodesPerMinute))
	}
	return nil
}

func (s *Session) guessedWrong(kind guessKind) {
	book, limit := s.lobby.guesses, s.lobby.config.WrongCodesPerMinute
	if limit == 0 {
		return
	}
	who := guesser{Network(s.visitor.Address), kind}
	if book[who] == nil {
		book[who] = perMinute(limit, limit)
	}
	book[who].Reserve() // goes into debt for guesses that were made side by side
}

func perMinute(n, burst int) *rate.Limiter {
	return rate.NewLimiter(rate.Every(time.Minute/time.Duration(n)), burst)
}

// lookUp finds the table that a code leads to, or else its stored match. It
// may let go of the lock.
func (s *Session) lookUp(code string) (*table, *store.Match, error) {
	if err := s.mayGuess(codeGuess); err != nil {
		return nil, nil, err
	}
	if t := s.lobby.codes[canonical(code)]; t != nil {
		return t, nil, nil
	}
	stored, err := s.storedMatch(code)
	return nil, stored, err
}

func (s *Session) storedMatch(code string) (stored *store.Match, err error) {
	l := s.lobby
	err = l.onDisk(func() (err error) { stored, err = l.store.Match(canonical(code)); return err })
	if errors.Is(err, store.ErrNotFound) {
		if l.codes[canonical(code)] != nil {
			return nil, errNotStarted
		}
		s.guessedWrong(codeGuess)
		return nil, errUnknownCode.About(code)
	}
	return stored, err
}
