//! Reads an export of any size. Its keys may come in any order, so its records wait in a scratch file, one on each
//! line, until the rest is known and the checksum holds.

use super::layout::{Checksum, JOURNAL, KIND, LAYOUT, RECORD_VERSION, canonical};
use encoding_rs_io::DecodeReaderBytesBuilder;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::{Code, Refusal, RunnerId, Sheet, WorldInfo};
use heatsink_store::{Effect, Format, Record, StoreError};
use heatsink_text::text;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use std::collections::BTreeSet;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// How much JSON one batch of records is made from.
const BATCH_BYTES: usize = 128 << 10;

/// All of a campaign but its journal.
#[derive(Deserialize)]
pub struct Campaign {
    pub world: WorldInfo,
    /// The live rules, and then every other text that the journal cites.
    pub rules: Vec<String>,
    pub sheets: Vec<Sheet>,
    pub gone: BTreeSet<RunnerId>,
    pub outbox: Vec<Effect>,
}

/// The journal of an export whose checksum holds.
pub struct Records {
    lines: BufReader<File>,
    folder: PathBuf,
    version: u32,
    format: Format,
}

/// Refuses at once a file that does not even begin as an export does.
pub fn check_beginning(bytes: &[u8]) -> Ruling {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        Some('{') | None => Ok(()),
        Some(_) => Err(not_an_export()),
    }
}

/// The scratch file is in `folder`, and is gone however the program ends.
pub fn read(source: impl Read, folder: &Path) -> Ruling<(Campaign, Records)> {
    read_as(Format::CURRENT, source, folder)
}

fn read_as(format: Format, source: impl Read, folder: &Path) -> Ruling<(Campaign, Records)> {
    let unsaved = |error| disk_failure(error, folder);
    let scratch = tempfile::tempfile_in(folder).map_err(unsaved)?;
    let mut found = Found::new(scratch);
    // Windows may have saved it with a byte-order mark, or in UTF-16.
    let text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(text));
    let parsed = json.deserialize_map(WholeFile(&mut found));
    found.judge(parsed.and_then(|()| json.end()), folder)?;

    let scratch = found.lines.into_inner();
    let mut lines = BufReader::new(scratch.map_err(|error| unsaved(error.into_error()))?);
    let checksum = checksum_of(&mut found.campaign, &mut lines).map_err(unsaved)?;
    if found.checksum != Some(checksum) {
        return Err(edited());
    }
    let version = match found.campaign.get(RECORD_VERSION) {
        Some(version) => u32::deserialize(version).map_err(|_| edited())?,
        None => 1,
    };
    if version > format.version() {
        return Err(newer());
    }
    lines.rewind().map_err(unsaved)?;
    let campaign = Campaign::deserialize(Value::Object(found.campaign)).map_err(|_| edited())?;
    let records = Records {
        lines,
        folder: folder.to_owned(),
        version,
        format,
    };
    Ok((campaign, records))
}

impl Records {
    /// The next few, upgraded to this version. There are none at the end.
    pub fn next_batch(&mut self) -> Ruling<Vec<Record>> {
        let mut batch = Vec::new();
        let mut bytes = 0;
        let mut lines = (&mut self.lines).lines();
        while bytes < BATCH_BYTES
            && let Some(line) = lines.next()
        {
            let line = line.map_err(|error| disk_failure(error, &self.folder))?;
            bytes += line.len();
            let record = self.format.read_exported(self.version, line.as_bytes());
            batch.push(record.map_err(|_| edited())?);
        }
        Ok(batch)
    }
}

fn checksum_of(
    campaign: &mut Map<String, Value>,
    records: &mut BufReader<File>,
) -> io::Result<String> {
    let mut checksum = Checksum::default();
    checksum.add("{");
    for (index, (key, value)) in campaign.iter_mut().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        checksum.add(format!("{comma}{}:", Value::from(key.as_str())));
        if key != JOURNAL {
            checksum.add(canonical(value));
            continue;
        }
        records.rewind()?;
        checksum.add("[");
        for (index, record) in records.by_ref().lines().enumerate() {
            checksum.add(if index == 0 { "" } else { "," });
            checksum.add(record?);
        }
        checksum.add("]");
    }
    checksum.add("}");
    Ok(checksum.finish())
}

/// What has been read so far. It tells what kind of file this is, even if the file breaks off.
struct Found {
    kind: Option<String>,
    format: Option<u64>,
    checksum: Option<String>,
    /// Its journal is there as `null`.
    campaign: Map<String, Value>,
    lines: BufWriter<File>,
    unsaved: Option<io::Error>,
}

impl Found {
    fn new(scratch: File) -> Self {
        Self {
            kind: None,
            format: None,
            checksum: None,
            campaign: Map::new(),
            lines: BufWriter::new(scratch),
            unsaved: None,
        }
    }

    fn judge(&mut self, parsed: serde_json::Result<()>, folder: &Path) -> Ruling {
        if let Some(error) = self.unsaved.take() {
            return Err(disk_failure(error, folder));
        }
        let has_journal = self.campaign.contains_key(JOURNAL);
        let is_export = self.kind.as_ref().map_or(has_journal, |kind| kind == KIND);
        match parsed {
            Err(error) if error.is_io() => Err(disk_failure(error.into(), folder)),
            _ if !is_export => Err(not_an_export()),
            _ if self.format > Some(LAYOUT) => Err(newer()),
            Err(error) => refuse!(
                "This export is damaged or cut short ({error}). Nothing was imported. Export it again."
            ),
            Ok(()) if has_journal && self.kind.is_some() && self.format.is_some() => Ok(()),
            Ok(()) => Err(edited()),
        }
    }
}

struct WholeFile<'a>(&'a mut Found);

impl<'de> Visitor<'de> for WholeFile<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an export")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut fields: M) -> Result<(), M::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            match key.as_str() {
                "kind" => self.0.kind = fields.next_value()?,
                "format" => self.0.format = fields.next_value()?,
                "checksum" => self.0.checksum = fields.next_value()?,
                "campaign" => fields.next_value_seed(CampaignField(self.0))?,
                _ => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

struct CampaignField<'a>(&'a mut Found);

impl<'de> DeserializeSeed<'de> for CampaignField<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for CampaignField<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a campaign")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut fields: M) -> Result<(), M::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            if key == JOURNAL {
                self.0.campaign.insert(key, Value::Null);
                fields.next_value_seed(JournalField(self.0))?;
            } else {
                self.0.campaign.insert(key, fields.next_value()?);
            }
        }
        Ok(())
    }
}

struct JournalField<'a>(&'a mut Found);

impl<'de> DeserializeSeed<'de> for JournalField<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for JournalField<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of records")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut records: S) -> Result<(), S::Error> {
        while let Some(mut record) = records.next_element()? {
            if let Err(error) = writeln!(self.0.lines, "{}", canonical(&mut record)) {
                self.0.unsaved = Some(error);
                return Err(de::Error::custom("the scratch file cannot be written"));
            }
        }
        Ok(())
    }
}

pub fn disk_failure(error: io::Error, folder: &Path) -> Refusal {
    Refusal::new(Code::Storage, StoreError::from(error).explain(folder))
}

fn not_an_export() -> Refusal {
    let message =
        text!("This is not a Heatsink export. Nothing was imported. Choose a file made by Export.");
    Refusal::new(Code::Rules, message)
}

fn newer() -> Refusal {
    let message = text!(
        "This export comes from a newer Heatsink. Nothing was imported. Update Heatsink, then import it again."
    );
    Refusal::new(Code::Rules, message)
}

fn edited() -> Refusal {
    let message = text!(
        "This export was edited, damaged or saved in another encoding. Nothing was imported. Use the file as Export made it, or save it as UTF-8."
    );
    Refusal::new(Code::Rules, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use heatsink_store::Upgrade;
    use heatsink_text::digest;
    use serde_json::json;

    const RENAMED: Format = Format::with_steps(&[Upgrade {
        record: |record| record["who"] = record["author"].take(),
        state: |_| {},
    }]);

    fn author(version: Option<u32>, record: Value) -> Ruling<String> {
        let mut campaign = json!({
            "world": WorldInfo::default(), "rules": [], "sheets": [], "gone": [], "outbox": [], "journal": [record],
        });
        if let Some(version) = version {
            campaign[RECORD_VERSION] = version.into();
        }
        let checksum = digest(campaign.to_string());
        let file =
            json!({ "kind": KIND, "format": LAYOUT, "checksum": checksum, "campaign": campaign });
        let folder = tempfile::tempdir().unwrap();
        let (_, mut records) = read_as(RENAMED, file.to_string().as_bytes(), folder.path())?;
        Ok(records.next_batch()?.remove(0).who)
    }

    #[test]
    fn an_exports_records_are_upgraded_and_newer_ones_are_refused() {
        for (version, record) in [
            (None, json!({ "author": "Ada" })),
            (Some(1), json!({ "author": "Ada" })),
            (Some(2), json!({ "who": "Ada" })),
        ] {
            assert_eq!(author(version, record).unwrap(), "Ada");
        }
        assert_eq!(author(Some(3), json!({ "who": "Ada" })), Err(newer()));
    }
}
