// Package lists has the few operations on slices that the standard library lacks.
// None of them changes its argument, so they are safe on a list that a snapshot or
// the undo log shares.
package lists

import "slices"

// Without returns the list without an item.
func Without[T comparable](list []T, item T) []T {
	return Filter(list, func(other T) bool { return other != item })
}

// Filter returns the items that pass a test.
func Filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

// Map converts each item. It never returns nil.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// TrueFirst compares two booleans for sorting.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
