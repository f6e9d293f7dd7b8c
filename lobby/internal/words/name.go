package words

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
)

// The length of a name, in characters.
const (
	minName = 2
	maxName = 16
)

// IsName reports whether text can be a name: Latin or Cyrillic letters, with
// digits, hyphens and underscores after the first.
func IsName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	length := utf8.RuneCountInString(text)
	return minName <= length && length <= maxName && isLetter(first) &&
		!strings.ContainsFunc(text, func(c rune) bool { return !isLetter(c) && !strings.ContainsRune("0123456789-_", c) })
}

// isLetter leaves out the phonetic and historic blocks, which are full of look-alikes.
func isLetter(c rune) bool {
	const endOfLatinA, endOfCyrillic = 0x17f, 0x4ff
	return unicode.IsLetter(c) && (unicode.Is(unicode.Latin, c) && c < endOfLatinA || unicode.Is(unicode.Cyrillic, c) && c <= endOfCyrillic)
}

// Unicode's skeletons keep letter case apart. These letters look like another
// only in one of their cases: Cyrillic в is not b, but В is B.
var otherCase = strings.NewReplacer(
	"в", "b", "к", "k", "м", "m", "н", "h", "т", "t", "з", "3", "ь", "b", "ĸ", "k", "_", "-")

// Skeleton is the same for names that differ only in case, or only look alike.
// It is stored with each account, so a change to it needs a migration.
func Skeleton(name string) string {
	skeleton := strings.ToLower(confusables.Skeleton(otherCase.Replace(strings.ToLower(name))))
	return strings.ReplaceAll(skeleton, "i", "l") // I and l
}

// reserved are names that would mislead, and user names that say nothing about a person.
var reserved = func() (skeletons []string) {
	for name := range strings.FieldsSeq(`
		admin administrator anonymous bot computer moderator nobody server system tsuefa you
		red blue yellow green админ аноним бот вы гость компьютер сервер ты
		centos debian ec2-user git guest pi play player root ssh ubuntu user vagrant`) {
		skeletons = append(skeletons, Skeleton(name))
	}
	return skeletons
}()

// Reserved reports whether nobody may have the name.
func Reserved(name string) bool { return slices.Contains(reserved, Skeleton(name)) }

var (
	moods   = strings.Fields("bold brave calm cosy eager fair glad jolly keen kind lucky merry neat proud quick shy sly spry sunny swift warm wily wise zesty")
	animals = strings.Fields("bear bison crane crow deer elk finch fox hare heron ibex lark lynx mole moth newt otter owl pike robin sable seal stoat swan wolf wren yak")
)

// Suggest returns a first name for an SSH user: their own if it will do, else a
// friendly one. Each further attempt gives another, from a wider choice.
func Suggest(user string, attempt int, rng *rand.Rand) string {
	own := Clean(user)
	if IsName(own) && !Reserved(own) {
		if attempt == 0 {
			return own
		}
		if numbered := fmt.Sprint(own, attempt+1); attempt < 4 && IsName(numbered) {
			return numbered
		}
	}
	name := moods[rng.IntN(len(moods))] + "-" + animals[rng.IntN(len(animals))]
	if attempt > 4 {
		name += fmt.Sprint(rng.IntN(100_000)) // at most 11 + 5 characters
	}
	return name
}

// Computer is the name of a computer player in a seat.
const Computer = "computer"

// Anonymous stands for the name of an account that was deleted, or of a guest who is forgotten.
const Anonymous = "anonymous"

var nameLike = regexp.MustCompile(`[\pL\pN]+(?:[-_]+[\pL\pN]+)*[-_]*`)

// EraseName replaces every word of a text that is the name, or looks like it.
func EraseName(text, name string) string {
	skeleton := Skeleton(name)
	return nameLike.ReplaceAllStringFunc(text, func(word string) string {
		if Skeleton(word) == skeleton {
			return Anonymous
		}
		return word
	})
}

// EraseSubject erases from an admin's command the name that is its first argument. After a rename that is both names.
func EraseSubject(command string) string {
	verb, rest, _ := strings.Cut(command, " ")
	name, last, _ := strings.Cut(rest, " ")
	rest = EraseName(rest, name)
	if strings.EqualFold(verb, "rename") {
		rest = EraseName(rest, last)
	}
	return verb + " " + rest
}
