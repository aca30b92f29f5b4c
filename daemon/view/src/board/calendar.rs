//! The calendar's forms.

use crate::downtime::planner::A_WEEK;
use crate::form::{Builder, HasForm, field, translated};
use crate::viewer::Viewer;
use heatsink_game::Ruling;
use heatsink_protocol::{CalendarAdvance, CalendarDate};
use heatsink_text::text;

impl HasForm for CalendarAdvance {
    fn lay_out(&self, _: Viewer, form: &mut Builder) -> Ruling {
        form.number(field!(self.days), translated("days"), A_WEEK);
        Ok(())
    }
}

impl HasForm for CalendarDate {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let current = table.calendar_date(0).unwrap_or_default();
        form.text(field!(self.date), translated("first-date"), &current);
        form.note(text!("Today is day {day}.", day = table.day()));
        if !current.is_empty() {
            form.note(text!("Empty the field to count plain days again."));
        }
        Ok(())
    }
}
