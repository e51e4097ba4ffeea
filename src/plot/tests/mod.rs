//! Extreme scenes still draw as sound SVG.

mod labels;
mod sound;

use sound::assert_sound;

use super::svg;
use crate::{
    Scene,
    scene::Maps,
    testing::{options, plane},
};

#[test]
fn every_view_of_an_extreme_scene_is_finite_and_inside_its_box() {
    for scene in [
        "eta=1.1",
        "eta=1e300",
        "theta=1e150",
        "theta=2.5",
        "max-steps=0",
        "range=0,1e-300",
        "range=-8e307,8e307",
        "range=1e15,1.0000000000001e15",
        "formula=1/x&compare=theta=-1;eta=1e10",
        "formula=tan(x)&restarts=5",
        "formula=sqrt(x)&range=-9,-1",
        "formula=-exp(x^2)",
        "formula=1e-310x^2",
        "formula=ln(xy)&arrows",
        "formula=x^2-y^2&theta=1,1&eta=10&camera=1e300,-1e300",
        "formula=0x+0y&arrows",
        "data=line-20&eta=1",
        "data=line-20&theta=1e150,-1e150&at-step=0",
        "points=2&noise=0",
        &plane([1e-90, 1e90, 1e90], 1.0),
        &format!("{}&scale=none", plane([1e-90, 1e90, 1e-90], 1.0)),
    ] {
        for more in [
            "views=landscape,surface,fit,data,loss,sweep",
            "views=landscape,surface,fit,loss&frame=fit&loss-axis=linear&height-axis=log&residuals",
            "views=basins&max-steps=1",
        ] {
            let query = format!("max-steps=300&{scene}&{more}");
            assert_sound(&svg::of_scene(&Scene::new(&options(&query)).expect(&query), &[]), &query);
        }
    }
}

#[test]
fn a_reader_s_text_stays_text() {
    let query = "data=%3Cscript%3E%26amp,%01%22]]%3E%0A1,2%0A2,5%0A4,6&views=fit";
    let svg = svg::of_scene(&Scene::new(&options(query)).unwrap(), &["<b>".into()]);
    assert_sound(&svg, query);
    assert!(svg.contains("&lt;script&gt;&amp;amp") && svg.contains("&lt;b&gt;"));
}

#[test]
fn a_basin_map_has_cells_when_its_range_rounds_to_a_point() {
    let query = "formula=x^2+y^2&theta=1e20,1e20&max-steps=0&range=fit&views=basins";
    let scene = Scene::new(&options(query)).unwrap();
    let maps = Maps::finished(&scene);
    let map = maps.basins().unwrap();
    assert!(!map.arrivals.is_empty());
    assert_eq!(map.starts.nearest(scene.problem(), [1e20; 2]), Some(vec![1e20; 2]));
    assert_sound(&svg::of_scene(&scene, &[]), query);
}
