//go:build !amd64 || purego

package fast

const hasAssembly = false

func listChoicesAVX2(*scorer, *node, *choices, *choices) {}

func playAVX2(*Search, entry, *node) {}

func diveAVX2(_ *Search, count, _ uint) uint { return count }
