package lobby

import "slices"

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}

// convert never returns nil.
func convert[From, To any](all []From, one func(From) To) []To {
	converted := make([]To, len(all))
	for i, item := range all {
		converted[i] = one(item)
	}
	return converted
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
