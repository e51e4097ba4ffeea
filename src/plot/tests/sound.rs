//! What must hold of every figure.

/// The SVG is well formed, and every coordinate in it is finite and within its box.
#[track_caller]
pub fn assert_sound(svg: &str, scene: &str) {
    let document = roxmltree::Document::parse(svg).unwrap_or_else(|error| panic!("{scene}: {error}"));
    let number = |text: &str| text.parse::<f64>().unwrap_or_else(|_| panic!("{scene}: {text} is no number"));
    let size = ["width", "height"].map(|name| number(document.root_element().attribute(name).unwrap()));
    for node in document.descendants().filter(|node| node.is_element()) {
        let scale =
            node.ancestors().find_map(|it| it.attribute("transform")?.strip_prefix("scale(")?.strip_suffix(')'));
        for attribute in node.attributes() {
            let first_axis = match attribute.name() {
                "x" | "x1" | "x2" | "cx" | "points" => 0,
                "y" | "y1" | "y2" | "cy" => 1,
                "href" => continue,
                name => {
                    assert!(
                        !attribute.value().contains("NaN") && !attribute.value().contains("inf"),
                        "{scene}: {name}"
                    );
                    continue;
                }
            };
            for (index, text) in attribute.value().split([' ', ',']).filter(|text| !text.is_empty()).enumerate() {
                let (place, edge) = (number(text) * scale.map_or(1.0, number), size[(first_axis + index) % 2]);
                assert!((0.0..=edge).contains(&place), "{scene}: a {} lies at {place}", node.tag_name().name());
            }
        }
        let label = node.text().unwrap_or_default().trim().trim_start_matches('−');
        assert!(!["NaN", "inf"].contains(&label) || scene.contains(label), "{scene}: a label reads {label}");
    }
}
