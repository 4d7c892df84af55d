//! Fyrox plugins from outside the game, whose scripts a level may then use.

use fyrox::{engine::Engine, gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::Plugin};
use std::sync::Arc;

/// A Fyrox plugin for the game and the editor to add to their engine. Submit one to `inventory`.
///
/// Its `register` is called, and its scripts run. Fyrox calls a plugin's own `init` and `update` only from its
/// executor, which the game does not use.
///
/// ```
/// # use bocage_level::EnginePlugin;
/// use fyrox::{core::{reflect::prelude::*, visitor::prelude::*}, plugin::Plugin};
///
/// #[derive(Clone, Debug, Default, Visit, Reflect)]
/// struct Windmills;
///
/// impl Plugin for Windmills {}
///
/// inventory::submit!(EnginePlugin::new::<Windmills>());
/// ```
pub struct EnginePlugin {
    add: fn(&mut Engine, Option<PropertyEditors>),
}

type PropertyEditors = Arc<PropertyEditorDefinitionContainer>;

inventory::collect!(EnginePlugin);

impl EnginePlugin {
    /// The plugin of a type.
    pub const fn new<P: Plugin + Default>() -> Self {
        Self {
            add: |engine, editors| {
                let plugin = P::default();
                editors.into_iter().for_each(|editors| plugin.register_property_editors(editors));
                engine.add_plugin(plugin);
            },
        }
    }

    /// Adds every plugin submitted. The editor gives its inspector's editors too.
    #[doc(hidden)]
    pub fn add_all(engine: &mut Engine, editors: Option<PropertyEditors>) {
        inventory::iter::<Self>().for_each(|plugin| (plugin.add)(engine, editors.clone()));
    }
}
