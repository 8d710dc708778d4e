package plaintext

import (
	"fmt"
	"slices"
	"strings"
)

// Names spells the values of a type, which count from 0.
type Names[T ~uint8] struct {
	Kind string // what messages call such a value
	List []string
}

// Of returns a value's name, or its number if it has none.
func (n Names[T]) Of(value T) string {
	if int(value) >= len(n.List) {
		return fmt.Sprint(uint8(value))
	}
	return n.List[value]
}

// Read sets a value from its name, in any case.
func (n Names[T]) Read(text []byte, value *T) error {
	i := slices.Index(n.List, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("there is no %s %q; use one of %s", n.Kind, Clip(string(text)), strings.Join(n.List, ", "))
	}
	*value = T(i)
	return nil
}

// Check reports a value that has no name.
func (n Names[T]) Check(value T) error {
	if int(value) >= len(n.List) {
		return fmt.Errorf("there is no %s %d; use one of %s", n.Kind, value, strings.Join(n.List, ", "))
	}
	return nil
}
