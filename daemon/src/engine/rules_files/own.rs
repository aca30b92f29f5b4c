//! A world's own rules file: `rules-file`, and who shares which file.

use super::live::LiveRules;
use super::overwrite::overwrite;
use super::reload;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{Form, RulesFileView, WorldInfo};
use heatsink_text::{list, numbered, text};
use heatsink_view::rules::file::{self, file_button, text_button};

/// How much of a world's title goes into its file's name.
const NAME_LETTERS: usize = 40;

pub fn view(worlds: &Worlds, world: &str) -> RulesFileView {
    let live = worlds.rules_of(world);
    let own = live.owner.is_some();
    RulesFileView {
        path: live.file.display().to_string(),
        text: live.book.text.clone(),
        own,
        shared_with: worlds.titles(&worlds.sharers(world)),
        actions: vec![file_button(!own), text_button()],
    }
}

/// Where other worlds share the file, adds the tick with which a change reaches them too, and says whether it does.
pub fn offer_all_worlds(worlds: &Worlds, world: &str, is_ticked: bool, mut form: Form) -> Form {
    let sharers = list(worlds.titles(&worlds.sharers(world)));
    if !sharers.is_empty() {
        file::offer_all_worlds(&mut form, is_ticked);
        form.notes.push(if is_ticked {
            text!("The rules file is shared, so this also goes for {sharers}.")
        } else {
            text!("This world gets a rules file of its own for this, so nothing changes for {sharers}.")
        });
    }
    form
}

/// Asking for the file that the world already plays changes nothing.
pub fn choose(worlds: &mut Worlds, world: &str, own: bool) -> Ruling {
    if own == worlds.rules_files.owner(world).is_some() {
        return Ok(());
    }
    reload::catch_up(worlds, worlds.rules_files.owner(world));
    if own {
        let text = worlds.rules_files.shared().book.text.clone();
        let info = worlds.session(world).world.info.clone();
        return switch(worlds, world, |worlds| {
            give(worlds, &info, &text, &text!("A copy of the shared file."))
        });
    }
    switch(worlds, world, |worlds| {
        worlds
            .storage
            .with(|store| store.rules_files().use_shared_file(world))?;
        worlds.rules_files.give(world, None);
        Ok(())
    })
}

/// The owner of the file that a change in this world goes into. Unless the change is for all worlds, a world that shares
/// its file first gets one of its own.
pub fn file_to_change<'a>(
    worlds: &mut Worlds,
    world: &'a str,
    all_worlds: bool,
) -> Ruling<Option<&'a str>> {
    if !all_worlds && !worlds.sharers(world).is_empty() {
        choose(worlds, world, true)?;
    }
    Ok(worlds.rules_files.owner(world))
}

/// A copy of a world that has its own file gets its own too.
pub fn copy(worlds: &mut Worlds, original: &str, copy: &WorldInfo) -> Ruling {
    let Some(owner) = worlds.rules_files.owner(original) else {
        return Ok(());
    };
    reload::catch_up(worlds, Some(owner));
    let text = worlds.rules_of(original).book.text.clone();
    let note = &text!("A copy of the file of the world that this one was copied from.");
    give(worlds, copy, &text, note)
}

/// Has `work` change which file a world plays, and tells every world.
fn switch(worlds: &mut Worlds, world: &str, work: impl FnOnce(&mut Worlds) -> Ruling) -> Ruling {
    let old_book = worlds.rules_of(world).book.clone();
    work(worlds)?;
    worlds.for_each(|context| {
        if context.session.id() == world {
            reload::play_new_rules(context, Some(&old_book));
        } else {
            publish(context, Redraw::of_rules());
        }
    });
    Ok(())
}

/// A world that had a file before gets that one again, and what it held stays among its versions.
fn give(worlds: &mut Worlds, info: &WorldInfo, text: &str, note: &str) -> Ruling {
    let name = file_name(worlds, info)?;
    let storage = &worlds.storage;
    let mut live = storage.with(|store| LiveRules::load_own(store, &info.id, &name))?;
    overwrite(&mut live, storage, worlds.now, text, note)?;
    storage.with(|store| store.rules_files().use_own_file(&info.id, &name))?;
    worlds.rules_files.give(&info.id, Some(live));
    Ok(())
}

/// The name that the world's file has had, or else one that no file has.
pub fn file_name(worlds: &Worlds, info: &WorldInfo) -> Ruling<String> {
    let known = worlds
        .storage
        .with(|store| store.rules_files().own_files())?;
    if let Some(file) = known.iter().find(|file| file.world == info.id) {
        return Ok(file.name.clone());
    }
    let folder = worlds.storage.store().folder();
    let is_free = |name: &String| {
        let path = folder.join(name);
        known.iter().all(|file| file.name != *name)
            && path != worlds.rules_files.shared().file
            && path.symlink_metadata().is_err()
    };
    let title = deunicode::deunicode(&info.title).to_lowercase();
    let title: String = title.chars().take(NAME_LETTERS).collect();
    let mut names = (0..).map(|index| {
        let stem = match index {
            0 => text!("house rules of {title}"),
            _ => text!("house rules of {index}", index = numbered(&title, index)),
        };
        let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("-") + ".toml"
    });
    Ok(names.find(is_free).expect("the numbers do not run out"))
}
