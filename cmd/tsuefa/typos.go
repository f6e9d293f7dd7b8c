package main

import (
	"path"
	"regexp"
	"strings"

	"github.com/agnivade/levenshtein"
)

// setByKubernetes matches the variables that Kubernetes makes for each service, such as TSUEFA_HTTP_PORT.
var setByKubernetes = regexp.MustCompile(`_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT|PORT_\d+_\w+)$`)

// intendedVariable returns the known variable that an unknown name probably misspells, or "".
func intendedVariable(name string, known []string) (intended string) {
	name = strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(name))
	if setByKubernetes.MatchString(name) {
		return ""
	}
	fewestEdits := 3
	for _, variable := range known {
		if edits := levenshtein.ComputeDistance(name, variable); edits < fewestEdits {
			intended, fewestEdits = variable, edits
		}
	}
	for _, variable := range known {
		if intended == "" && (abbreviates(name, variable) || strings.HasPrefix(name, variable)) {
			intended = variable
		}
	}
	// No other setting is about keys, and a typo in this one leaves a server public.
	if intended == "" && hasOurPrefix(name) && strings.Contains(name, "_KEYS") {
		return variablePrefix + "AUTHORIZED_KEYS"
	}
	return intended
}

// abbreviates reports whether a name is a variable with its words cut short, as TSUEFA_AUTH_KEYS is.
func abbreviates(name, variable string) bool {
	words, ours := strings.CutPrefix(name, variablePrefix)
	matches, _ := path.Match(variablePrefix+strings.ReplaceAll(words, "_", "*_")+"*", variable)
	return ours && matches
}

// intendedInFile also finds a setting without its prefix, or with a wrong one. That check is only for the file: in the
// environment, other programs have variables such as NAME and AUTHORIZED_KEYS.
func intendedInFile(name string, known []string) string {
	upper := strings.ToUpper(name)
	for _, variable := range known {
		words := strings.TrimPrefix(variable, variablePrefix)
		if upper == words || strings.Contains(words, "_") && (strings.HasSuffix(upper, words) || levenshtein.ComputeDistance(upper, words) <= 2) {
			return variable
		}
	}
	return intendedVariable(name, known)
}
