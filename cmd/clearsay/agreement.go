package main

import (
	"fmt"

	"github.com/spf13/cobra"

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
			ratings, scale, err := validity.ReadRatings(args[0])
			if err != nil {
				return err
			}
			a, err := validity.Agree(ratings)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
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
