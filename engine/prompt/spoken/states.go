package spoken

import "strings"

// states are the postal codes of the US states.
var states = map[string]string{
	"AL": "alabama", "AK": "alaska", "AZ": "arizona", "AR": "arkansas", "CA": "california", "CO": "colorado", "CT": "connecticut",
	"DE": "delaware", "FL": "florida", "GA": "georgia", "HI": "hawaii", "ID": "idaho", "IL": "illinois", "IN": "indiana", "IA": "iowa",
	"KS": "kansas", "KY": "kentucky", "LA": "louisiana", "ME": "maine", "MD": "maryland", "MA": "massachusetts", "MI": "michigan",
	"MN": "minnesota", "MS": "mississippi", "MO": "missouri", "MT": "montana", "NE": "nebraska", "NV": "nevada", "NH": "new hampshire",
	"NJ": "new jersey", "NM": "new mexico", "NY": "new york", "NC": "north carolina", "ND": "north dakota", "OH": "ohio",
	"OK": "oklahoma", "OR": "oregon", "PA": "pennsylvania", "RI": "rhode island", "SC": "south carolina", "SD": "south dakota",
	"TN": "tennessee", "TX": "texas", "UT": "utah", "VT": "vermont", "VA": "virginia", "WA": "washington", "WV": "west virginia",
	"WI": "wisconsin", "WY": "wyoming", "DC": "district of columbia",
}

// newspaperStates are the older abbreviations, with their postal codes.
var newspaperStates = map[string]string{
	"Ala": "AL", "Ariz": "AZ", "Ark": "AR", "Calif": "CA", "Colo": "CO", "Conn": "CT", "Del": "DE", "Fla": "FL", "Ga": "GA", "Ill": "IL",
	"Ind": "IN", "Kan": "KS", "Ky": "KY", "La": "LA", "Md": "MD", "Mass": "MA", "Mich": "MI", "Minn": "MN", "Miss": "MS", "Mo": "MO",
	"Mont": "MT", "Neb": "NE", "Nev": "NV", "Okla": "OK", "Ore": "OR", "Pa": "PA", "Tenn": "TN", "Tex": "TX", "Vt": "VT", "Va": "VA",
	"Wash": "WA", "Wis": "WI", "Wyo": "WY",
}

// state reads a US state's abbreviation. After a town and a comma the state's name is the usual reading.
func (r *reader) state() Wordings {
	t, town := r.at(0), r.at(-1)
	code := strings.ReplaceAll(t.Core, ".", "")
	inTown := town.Capitalised() && !capitals(town.Core) && (town.Trail == "," || town.Trail == "" && !r.Common(town.Word()))
	if name := states[newspaperStates[t.Core]]; name != "" && inTown && town.Trail == "," && t.dotted() {
		if r.Listed(t.Word()) {
			return Wordings{name, t.Word()}
		}
		return Wordings{name}
	}
	name, letters := states[code], spell(code)
	word := among(code, "HI IN ME OH OK OR")
	switch {
	case name == "" || r.shouted() && !inTown && r.Listed(t.Word()), word && !inTown:
		return nil
	case code == "OK" && (GivenName(town.Word()) || strings.Contains(t.Trail, "?") || r.Common(town.Word())):
		return Wordings{"okay", name}
	case inTown && code != "DC":
		return Wordings{name, letters}
	case among(code, "ID MS MA PA LA AL CO MT DE MD") && !among(r.before().Word(), "in from to of"):
		return nil
	case code == "LA":
		return Wordings{letters, "los angeles", name}
	}
	return Wordings{letters, name}
}
