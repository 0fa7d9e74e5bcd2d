package messages

// The headings of a learner's printed report.
const (
	ReportWorkOn     Label = "report.work_on"
	ReportRecordings Label = "report.recordings"
	ReportMarks      Label = "report.marks"
	ReportUntitled   Label = "report.untitled"
)

// ReportTitle is the title of a learner's printed report.
func ReportTitle(learner string) string { return text("report.title", args{"Name": learner}) }

// ReportFooter is the line at the foot of each page of a learner's report.
func ReportFooter(learner string) string { return text("report.footer", args{"Name": learner}) }

// ReportPage numbers a page.
func ReportPage(n int) string { return text("report.page", args{"Page": n}) }

// ReportScale names the calibration that a report's bands are on.
func ReportScale(calibration string) string { return text("report.scale", args{"Name": calibration}) }

// What a report says about how a take counts.
const (
	ByTeacher      Label = "take.by_teacher"
	OlderModel     Label = "take.older_model"
	SameAsOther    Label = "take.same_as_other"
	SameAsQuestion Label = "take.same_as_question"
	Held           Label = "take.held"
)

// SameAs is SameAsOther for a teacher, who may see the other learner's name.
func SameAs(learner string) string { return text("take.same_as", args{"Name": learner}) }
