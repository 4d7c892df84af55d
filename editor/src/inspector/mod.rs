//! How the inspector edits the fields of Bocage's scripts.

mod brief;
mod parameter;
mod subject;

pub use brief::BriefInspector;
#[cfg(test)]
pub use subject::fill_parameters;

use crate::widgets::dropdown;
use bocage_level::scripts::{
    CoverKind, Parameter, Part, ResponseKind, Shape, SideKind, StartingValue, Stop, StoredClause, Time, storable,
};
use bocage_rules::{Objective, Rulebook, Trigger};
use fyrox::{
    core::{parking_lot::Mutex, reflect::FieldRef},
    gui::{
        dropdown_list::DropdownListMessage,
        inspector::{
            FieldAction, InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
                PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
                collection::VecCollectionPropertyEditorDefinition, inherit::InheritablePropertyEditorDefinition,
                string::StringPropertyEditorDefinition as PlainText,
            },
        },
        message::{MessageDirection, UiMessage},
        text::TextMessage,
    },
};
use parameter::ParameterEditor;
use std::{any::TypeId, collections::HashMap, fmt, sync::Arc};
use subject::{Subject, SubjectWatcher};

/// The plugin that it gives must come before the inspector's own.
pub fn register(editors: &PropertyEditorDefinitionContainer, rules: Arc<Rulebook>) -> SubjectWatcher {
    let watcher = SubjectWatcher::new(rules);
    editors.register_inheritable_enum::<CoverKind, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_enum::<SideKind, _>();
    editors.register_inheritable_enum::<Time, _>();
    editors.register_inheritable_enum::<Part, _>();
    editors.register_inheritable_enum::<ResponseKind, _>();
    editors.register_inheritable_vec_collection::<ResponseKind>();
    editors.register_inheritable_inspectable::<StoredClause>();
    editors.register_inheritable_vec_collection::<StoredClause>();
    editors.register_inheritable_inspectable::<Stop>();
    editors.register_inheritable_vec_collection::<Stop>();
    editors.register_inheritable_inspectable::<StartingValue>();
    editors.register_inheritable_vec_collection::<StartingValue>();
    editors.insert(VecCollectionPropertyEditorDefinition::<String>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.register_inheritable_vec_collection::<Parameter>();
    editors.insert(ParameterEditor(watcher.subject.clone()));
    editors.insert(TextOrChoice { subject: watcher.subject.clone(), shown: Mutex::default() });
    watcher
}

/// What a field of text may hold, by its tag. The empty text leaves the choice to the game.
fn choices(tag: &str, rules: &Rulebook) -> Option<Vec<String>> {
    let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
    let or_usual = |names: Vec<String>| [String::new()].into_iter().chain(names).collect();
    Some(match tag {
        "rules" => owned(Rulebook::SETS.into()),
        "perk" => or_usual(owned(rules.perks().filter(|perk| !perk.is_helper()).map(|perk| perk.id()).collect())),
        "class" => owned(rules.class_ids().collect()),
        "item" => owned(rules.item_ids().collect()),
        "objective" => owned(Objective::kinds()),
        "trigger" => owned(Trigger::kinds()),
        "brain" => or_usual(bocage_ai::brain_names()),
        "life-brain" => bocage_level::life::LifeBrain::names(),
        "music" => {
            let files = bocage_content::files_in(&bocage_content::root().join("assets/sounds/music"), "ogg");
            or_usual(files.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.into())).collect())
        }
        _ => return None,
    })
}

/// Edits every `String`: as a drop-down if its tag names a list, and otherwise as Fyrox does.
struct TextOrChoice {
    subject: Arc<Mutex<Subject>>,
    /// The list that each field now shows, since a drop-down tells only the index of its choice.
    shown: Mutex<HashMap<String, Vec<String>>>,
}

impl TextOrChoice {
    /// A drop-down's labels and choice, and whether its list has changed. A value that is not on offer is added.
    fn list(&self, field: &FieldRef) -> Option<(Vec<String>, usize, bool)> {
        let (value, mut list) = (field.cast_value::<String>().ok()?, choices(field.tag, &self.subject.lock().rules)?);
        if field.name.ends_with(']') {
            // Fyrox gives no name with a change to an entry of a list.
            self.shown.lock().insert(String::new(), list.clone());
        }
        // A level that names no rule set has the first.
        let is_chosen = |choice: &String| choice == value || field.tag == "rules" && value.is_empty();
        let index = list.iter().position(is_chosen).unwrap_or(list.len());
        list.extend((index == list.len()).then(|| value.clone()));
        let blank = if field.tag == "perk" { "(none)" } else { "(the usual)" };
        let labels = list.iter().map(|choice| if choice.is_empty() { blank.into() } else { choice.clone() });
        let labels = labels.collect();
        Some((labels, index, self.shown.lock().insert(field.name.into(), list.clone()) != Some(list)))
    }
}

impl PropertyEditorDefinition for TextOrChoice {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<String>()
    }

    fn create_instance(&self, ctx: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        match self.list(ctx.property_info) {
            Some((labels, index, _)) => Ok(PropertyEditorInstance::simple(dropdown(ctx.build_context, &labels, index))),
            None => PlainText.create_instance(ctx),
        }
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let Some((_, index, changed)) = self.list(ctx.property_info) else { return PlainText.create_message(ctx) };
        if changed {
            // A drop-down that is given new items shows no choice, so the inspector is built anew.
            return Err(InspectorError::OutOfSync);
        }
        Ok(Some(UiMessage::for_widget(ctx.instance, DropdownListMessage::Selection(Some(index)))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let message = Some(ctx.message).filter(|message| message.direction() == MessageDirection::FromWidget)?;
        let text = match (message.data(), message.data()) {
            (Some(DropdownListMessage::Selection(Some(index))), _) => {
                self.shown.lock().get(ctx.name)?.get(*index)?.clone()
            }
            (_, Some(TextMessage::Text(text))) => storable(text),
            _ => return None,
        };
        Some(PropertyChanged { name: ctx.name.into(), action: FieldAction::object(text) })
    }
}

impl fmt::Debug for TextOrChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TextOrChoice")
    }
}
