package main

import (
	"encoding"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/freecell/freecell/solver/engine"
)

// flagValue is a value that is checked as it is read, so that its error names the flag.
type flagValue struct {
	kind, text string
	set        func(string) error
}

func (v *flagValue) Type() string     { return v.kind }
func (v *flagValue) String() string   { return v.text }
func (v *flagValue) IsBoolFlag() bool { return v.kind == "bool" }

func (v *flagValue) Set(text string) error {
	v.text = text
	return v.set(text)
}

// addFlag adds a flag whose help lists any names that it takes, and which the shell completes.
func addFlag(cmd *cobra.Command, name, usage string, value engine.Value) {
	if value.Kind == "NAME" {
		usage += ": " + strings.Join(value.Names(), ", ")
	}
	flag := cmd.Flags().VarPF(&flagValue{value.Kind, value.Default, value.Set}, name, "", usage)
	if value.Kind == "bool" {
		flag.NoOptDefVal = "true"
		return
	}
	files := cobra.ShellCompDirectiveNoFileComp
	if strings.Contains(value.Kind, "FILE") {
		files = cobra.ShellCompDirectiveDefault
	}
	// This fails only for a flag that does not exist or is completed twice.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(value.Choices, files)))
}

// addNumberFlag adds a flag for a whole number in a range. Its default is *number.
func addNumberFlag[T int | int64](cmd *cobra.Command, number *T, name, usage string, least, most T) {
	addFlag(cmd, name, usage, engine.Count(number, least, most))
}

// addListFlag adds a flag that takes words with commas between them, and may be repeated.
func addListFlag[T comparable](cmd *cobra.Command, items *[]T, name, usage string, parse func(string) ([]T, error), choices ...string) {
	value := engine.Value{Kind: "LIST", Choices: choices}
	value.Set = func(text string) error {
		for word := range strings.SplitSeq(text, ",") {
			parsed, err := parse(strings.ToLower(strings.TrimSpace(word)))
			if err != nil {
				return err
			}
			for _, item := range parsed {
				if !slices.Contains(*items, item) {
					*items = append(*items, item)
				}
			}
		}
		return nil
	}
	addFlag(cmd, name, usage, value)
}

// oneWord reads a list's item of a type that reads its own text.
func oneWord[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](word string) ([]T, error) {
	items := make([]T, 1)
	return items, P(&items[0]).UnmarshalText([]byte(word))
}

// addFormatFlag adds --format. The first of the formats is the default.
func addFormatFlag(cmd *cobra.Command, format *string, formats ...string) {
	*format = formats[0]
	addFlag(cmd, "format", "output format", engine.OneOf(format, formats...))
}

var errCardsNeedJSON = errors.New("--cards adds fields that only JSON can hold; add --format jsonl")

// onlyOnce is a flag's value that refuses a second, which would drop the first unseen.
type onlyOnce struct {
	pflag.Value
	given bool
}

func (v *onlyOnce) Set(text string) error {
	if v.given && text != v.String() {
		return errors.New("it is given twice; join the two, or leave one out")
	}
	v.given = true
	return v.Value.Set(text)
}

// refuseRepeats guards the flags that hold the user's games and moves. Of any other, the last counts.
func refuseRepeats(cmd *cobra.Command) {
	for _, name := range []string{"board", "after", "moves", "solution", "deals", "boards"} {
		if flag := cmd.Flags().Lookup(name); flag != nil {
			flag.Value = &onlyOnce{Value: flag.Value}
		}
	}
}
