package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"clearsay/batch"
	"clearsay/batch/validity"
	"clearsay/batch/validity/tables"
)

func agreementCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "agreement FILE.csv",
		Short: "Measure how well raters agree with one another",
		Long: `Measure how well raters agree with one another, and list the recordings that they put two or more bands apart.

The file has the columns audio, rater and rating. A rating is a band from A1 to C2, or a number.
The recordings themselves are not needed.`,
		Args: oneArgument("one CSV file with the columns audio, rater and rating"),
		RunE: func(cmd *cobra.Command, args []string) error {
			var scale validity.Scale
			a, err := batch.Await(cmd.Context(), 0, func() (a validity.Agreement, err error) {
				a, scale, err = agreementIn(args[0])
				return a, err
			})
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), a)
			}
			return tables.Text(cmd.OutOrStdout(), tables.Agreement(a, scale))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return cmd
}

func agreementIn(path string) (validity.Agreement, validity.Scale, error) {
	ratings, scale, err := validity.ReadRatings(path)
	if err != nil {
		return validity.Agreement{}, scale, err
	}
	a, err := validity.Agree(ratings)
	if err != nil {
		return a, scale, fmt.Errorf("%s: %w", path, err)
	}
	return a, scale, nil
}
