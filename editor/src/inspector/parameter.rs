//! A parameter as one labelled field.

use super::subject::Subject;
use bocage_level::scripts::{Parameter, storable};
use fyrox::{
    core::parking_lot::Mutex,
    graph::SceneGraph,
    gui::{
        Thickness, VerticalAlignment,
        grid::{Column, GridBuilder, Row},
        inspector::{
            FieldAction, InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
            },
            make_property_margin,
        },
        message::{MessageDirection, UiMessage},
        text::{TextBuilder, TextMessage},
        text_box::{TextBoxBuilder, TextCommitMode},
        widget::WidgetBuilder,
    },
};
use std::{any::TypeId, fmt, sync::Arc};

/// It hides a parameter that is left from another kind.
pub struct ParameterEditor(pub Arc<Mutex<Subject>>);

impl PropertyEditorDefinition for ParameterEditor {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<Parameter>()
    }

    fn create_instance(&self, ctx: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        let (parameter, build) = (ctx.property_info.cast_value::<Parameter>()?, ctx.build_context);
        let indent = Thickness { right: 6.0, ..make_property_margin(ctx.layer_index) };
        let label = TextBuilder::new(WidgetBuilder::new().with_margin(indent))
            .with_text(parameter.name.replace('_', " "))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(build);
        let place = WidgetBuilder::new().with_name(&parameter.name).with_margin(Thickness::uniform(1.0)).on_column(1);
        let field = TextBoxBuilder::new(place)
            .with_text(&parameter.value)
            .with_text_commit_mode(TextCommitMode::Changed)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(build);
        let row = WidgetBuilder::new().with_visibility(parameter.is_among(&self.0.lock().declared));
        let row = GridBuilder::new(row.with_child(label).with_child(field))
            .add_row(Row::strict(24.0))
            .add_columns(vec![Column::auto(), Column::stretch()])
            .build(build);
        Ok(PropertyEditorInstance::Custom { container: row.to_base(), editor: field.to_base() })
    }

    fn create_message(&self, ctx: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let (parameter, field) = (ctx.property_info.cast_value::<Parameter>()?, ctx.ui.node(ctx.instance));
        let is_shown = ctx.ui.node(field.parent()).visibility();
        if field.name() != parameter.name || is_shown != parameter.is_among(&self.0.lock().declared) {
            return Err(InspectorError::OutOfSync);
        }
        Ok(Some(UiMessage::for_widget(ctx.instance, TextMessage::Text(parameter.value.clone()))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let message = Some(ctx.message).filter(|message| message.direction() == MessageDirection::FromWidget)?;
        let TextMessage::Text(text) = message.data()? else { return None };
        let value = PropertyChanged { name: "value".into(), action: FieldAction::object(storable(text)) };
        Some(PropertyChanged { name: ctx.name.into(), action: FieldAction::InspectableAction(Box::new(value)) })
    }
}

impl fmt::Debug for ParameterEditor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ParameterEditor")
    }
}
