def updates_of(pipeline, *requests):
    return [update for _, update in pipeline.run(requests)]
